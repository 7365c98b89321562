use std::cell::RefCell;

/// The last answers of a costly function, kept for when a question comes again.
pub struct Memo<K, V> {
    /// The oldest first.
    answers: RefCell<Vec<(K, V)>>,
    room: usize,
}

/// Keeps one answer.
impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self { answers: RefCell::default(), room: 1 }
    }
}

impl<K, V> Memo<K, V> {
    /// Keeps enough for a scenario and for the remedies that are tried on it.
    pub fn of_several() -> Self {
        Self { room: 16, ..Self::default() }
    }
}

impl<K: PartialEq, V: Clone> Memo<K, V> {
    pub fn known(&self, key: &K) -> Option<V> {
        self.answers.borrow().iter().find(|(known, _)| known == key).map(|(_, value)| value.clone())
    }

    pub fn get(&self, key: K, compute: impl FnOnce() -> V) -> V {
        self.known(&key).unwrap_or_else(|| {
            let (value, mut answers) = (compute(), self.answers.borrow_mut());
            if answers.len() == self.room {
                answers.remove(0);
            }
            answers.push((key, value.clone()));
            value
        })
    }
}
