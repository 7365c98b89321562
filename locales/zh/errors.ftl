error-sentence = { $error }。

error-formula = { $field } 在第 { $position } 个字符处无法解析：{ $reason }
error-update = { $field } 在第 { $line } 行无法解析：{ $reason }
error-minimum-not-attained = { $field } 一直下降，所以在这个可行域上没有最小值
error-undefined-everywhere = { $field } 在可行域中试过的每个点上都无定义

error-erm-data-sets = { $field } 必须在 1 至 { $max } 之间，但它是 { $value }
error-erm-delta = { $field } 必须大于 0 且小于 1
error-erm-power = { $field } 必须在 1.1 至 16 之间
error-erm-not-generated = { $field } 必须是 generated 类型，这样才能抽取新的数据集
error-erm-no-step = { $field } 必须包含一种步长形如 c/k^α 的方法，供单遍 SGD 使用

error-found =
    { $found ->
        [nothing] 它缺失了
        [null] 它是 null、NaN 或无穷大
        [list] 它是含 { $value } 项的列表
        [object] 它是一个对象
        [text] 它是“{ $value }”
       *[value] 它是 { $value }
    }
error-number = { $field } 必须是数，但{ error-found }
error-whole-number = { $field } 必须是整数，但{ error-found }
error-above-zero = { $field } 必须大于 0，但{ error-found }
error-at-least = { $field } 必须至少为 { $limit }，但{ error-found }
error-at-most = { $field } 不得超过 { $limit }，但{ error-found }
error-flag = { $field } 必须是 true 或 false，但{ error-found }
error-text = { $field } 必须是文本，但{ error-found }
error-object = { $field } 必须是对象，但{ error-found }
error-choice = { $field } 必须是 { $options } 之一，但{ error-found }
error-pair = { $field } 必须是含两个数的列表，但{ error-found }
error-matrix = { $field } 必须是两行、每行两个数，但{ error-found }
error-methods = { $field } 必须是含 1 至 { $limit } 种方法的列表，但{ error-found }
error-features = { $field } 必须是含 1 至 { $limit } 个数对的列表，但{ error-found }
error-targets = { $field } 必须是含 1 至 { $limit } 个数的列表，但{ error-found }
error-columns = { $field } 必须是含三列的列表，但{ error-found }
error-classes = { $field } 必须是含两个名称的列表，但{ error-found }
error-axes = { $field } 必须是含两个范围的列表，但{ error-found }
error-long-text = { $field } 不得超过 { $limit } 个字符，但它有 { $length } 个
error-unknown-field = { $field } 未知字段；这里可用的字段有 { $known }
error-json = { $field } 不是 JSON：{ $reason }

error-later-version = { $field } { $version } 来自更新的发行版；此发行版读取的是版本 { $supported }
error-too-many-gradients = { $field } 必须调低：运行次数 × 步数 × 方法数为 { $gradients } 个梯度，超过了上限 { $limit }；请减少步数或运行次数
error-too-many-batches = { $field } 必须调低：运行次数 × 步数 × 所有方法的批量之和为 { $gradients } 个梯度，超过了上限 { $limit }；请减少步数或运行次数
error-measure = { $field } “{ $name }”不是 { $options } 之一
error-measure-needs-examples = { $field } “{ $name }”需要 data 或 generated 类型的目标函数
error-measure-needs-distribution = { $field } “{ $name }”需要 generated 类型的目标函数

error-box-corners = { $field } 在两条轴上都不得小于 min
error-not-symmetric = { $field } 必须对称
error-negative-eigenvalue = { $field } 有负特征值，所以这个二次函数不是凸的
error-lambda-above-smoothness = { $field } 不得超过 L：最小曲率不能大于最大曲率
error-far-minimum = { $field } 过于平坦，其最小点太远，无法计算
error-unbounded-below = { $field } 没有最小值：它在平面上无限下降。请使用有界的可行域，或添加 L2 惩罚项

error-no-rows = { $field } 必须是数对的列表，但它缺失了
error-many-rows = { $field } 不得超过 { $limit } 行
error-target-count = { $field } 必须为 { $rows } 行中的每一行给出一个数，但它有 { $targets } 个
error-large-cell = { $field } 的绝对值不得超过 10¹⁵
error-class = { $field } 对于这种损失必须是 1 或 -1，但它是 { $value }
error-batch-above-rows = { $field } 不得超过一遍的行数 { $rows }，但它是 { $batch }
error-zero-truth = { $field } 不能为零，因为它决定类别之间的分界线
error-separable = { $field } 没有最小点：有一条直线能把两类分开，所以损失随权重增大而不断下降。请使用有界的可行域，或添加惩罚项
error-collinear = { $field } 的特征在相差一个倍数的意义下约有 11 位或更多位数字相同，所以舍入误差掩盖了它的最小值。请将特征标准化，或使用有界的可行域，或添加惩罚项

error-label = { $field } 必须是一行可见文本
error-batch-needs-examples = { $field } 只有在目标函数含有样本时才能给出，如 data 和 generated 类型
error-batch-unused = { $field } 不能用于 { $method }，因为它不抽取批量
error-fresh-for-some = { $field } 必须为 fresh，当且仅当目标函数的采样方式为 fresh。全新样本最小化的是期望风险而不是训练风险，而所有方法必须最小化同一个函数
error-rule-out-of-range = { $field } 给出的步长过大或过小，无法用于计算
error-rule-infinite-gradient = { $field } 需要 R/M，但这里 M 为无穷大：梯度的二阶矩无界。请改为给出 c 和 alpha
error-rule-zero-gradient = { $field } 需要 R/M，但这里 M 为零：所有梯度都为零。请改为给出 c 和 alpha
error-rule-zero-distance = { $field } 需要 R/M，但这里 R 为零：起点就是最优点。请改为给出 c 和 alpha
error-schedule-negative = { $field } 不能为负，但在 k = { $k } 时它是 { $value }
error-schedule-undefined = { $field } 在每一步都必须是数，但在 k = { $k } 时它无定义
error-schedule-large = { $field } 不得超过 10³⁰，但在 k = { $k } 时它是 { $value }
error-schedule-small = { $field } 必须在某一步达到 10⁻³⁰，但它始终小于此值
error-schedule-all-zero = { $field } 必须在某一步大于 0，但当 T = { $steps } 时它始终为 0
error-schedule-cost = { $field } 每一步都计算一遍耗时太长。请缩短它，或至多运行 { $limit } 步
error-relaxation-above-one = { $field } 给出的松弛不得超过 1，但在 k = { $k } 时它给出 { $value }
error-lambda-needed = { $field } 必须给出，因为这个问题不是强凸的（它的 λ 为 0）
error-stops-unbounded = { $field } 与 Bernstein 曲线一样，需要有界的噪声和有界的可行域

error-pins = { $field } 必须是至多含 { $limit } 项的列表，但{ error-found }
error-theorems = { $field } 必须是定理 id 的列表，但{ error-found }
error-proof-theorem = { $field } 必须是定理 id，但{ error-found }
error-pinned-scenario = { $field } 必须是被固定的那个场景，但{ error-found }
error-pinned-rows = { $field } 自带的数据至多可以有 { $limit } 行
