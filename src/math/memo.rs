use std::cell::RefCell;

/// The last answer of a costly function, kept for as long as the question stays the same.
pub struct Memo<K, V>(RefCell<Option<(K, V)>>);

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self(RefCell::new(None))
    }
}

impl<K: PartialEq, V: Clone> Memo<K, V> {
    pub fn known(&self, key: &K) -> Option<V> {
        self.0.borrow().as_ref().filter(|(known, _)| known == key).map(|(_, value)| value.clone())
    }

    pub fn get(&self, key: K, compute: impl FnOnce() -> V) -> V {
        self.known(&key).unwrap_or_else(|| {
            let value = compute();
            self.0.replace(Some((key, value.clone())));
            value
        })
    }
}
