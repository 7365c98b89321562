formula-error-at = 第 { $position } 个字符处：{ $reason }
formula-empty = 请输入 x 和 y 的函数，如 x^2 + y^2
formula-too-long = 公式至多可以有 { $max } 个字符
formula-too-deep = 公式至多可以嵌套 { $max } 层
formula-operand-after = 这后面必须跟一个数、x 或 y
formula-operand-before = 这前面必须有一个数、x 或 y
formula-operator-missing = 这个数前面缺少运算符：乘积写作 x*2，乘方写作 x^2
formula-comma = 只有 max、pow 等函数才用逗号：小数请用小数点，如 0.5
formula-two-exponents = 连续出现两个指数：请写成 (x^2)^3 或 x^(2^3)
formula-bad-exponent = 无法解析这个指数：请写成 x^-2 的形式
formula-number-too-large = “{ $digits }”太大：数的上限约为 1e308
formula-not-a-number = “{ $digits }”不是数：请写成 0.5 或 1e-3 的形式，相乘用 *
formula-unknown-name = 无法识别“{ $name }”：可用的名称有 x、y、pi、e、abs、max、min、floor、sqrt、pow、exp、log、ln、sin、cos、tan、sinh、cosh 和 tanh
formula-unknown-command = 无法识别“\{ $name }”：可用的命令有 \frac、\sqrt、\left、\right、\cdot、\pi、\theta，以及 \sin 等函数
formula-norm = 请把范数展开写，如 sqrt(x^2 + y^2)

formula-bar-not-closed = 这条竖线没有闭合：请补上 |，或写成 abs(…)
formula-bars-unpaired = 竖线无法配对：请写成 abs(…)，或在内层竖线前加 *
formula-bracket-not-closed = 这个括号没有闭合：请补上 { $bracket }
formula-bracket-mismatch = 这个括号不匹配：请写成 { $bracket }
formula-bracket-not-opened = 这个括号没有对应的左括号

formula-needs-list = 这里需要两个或更多参数，如 { $function }(x, 0)
formula-needs-one-argument = 这里需要一个放在括号中的参数
formula-needs-two-arguments = 这里需要两个放在括号中的参数，如 pow(x, 2)
formula-needs-braces = 这后面必须跟一个放在花括号中的参数，如 \frac{ "{x}{2}" }
formula-inverse-function = 请把这个指数放在参数之后，如 sin(x)^-1；不支持反函数

formula-ambiguous-bars = 这有两种理解：请用 abs(…) 代替竖线
formula-ambiguous-fraction = 这有两种理解：请写成 (1/2)x 或 1/(2x) 的形式
formula-ambiguous-exponent = 这有两种理解：请写成 e^(2x) 或 e^2*x 的形式
formula-ambiguous-root = 这有两种理解：请写成 x^(1/2) 或 x/2 的形式
formula-ambiguous-logarithm = 这有两种理解：请写成 ln(2x) 的形式，以 2 为底则写成 ln(x)/ln(2)
formula-ambiguous-function-digit = 这有两种理解：请写成 { $function }(2x) 的形式，乘方则用 ^2
formula-ambiguous-function-exponents = 这有两种理解：请只写一个指数
formula-ambiguous-argument = 这有两种理解：请写成 { $function }(…)，用括号把参数括起来
formula-ambiguous-variable-digit = 这有多种理解：乘积写作 { $letter }*{ $digit }，乘方写作 { $letter }^{ $digit }，两个变量写作 x1 和 x2
formula-ambiguous-index = 单独的“{ $name }”既可能是第一个变量，也可能是第二个：第一个请写 x，第二个请写 y
formula-ambiguous-product = 单独的“{ $name }”既可能是乘积，也可能是第二个变量：乘积请用 *，第二个变量请写 y

formula-too-many-variables = 函数至多可以有两个变量
formula-third-variable = “{ $name }”会成为第三个变量：请把两个变量编号为 0 和 1，或 1 和 2
formula-mixed-variables = “{ $name }”不能与“{ $first }”混用：请用同一种方式命名两个变量，如 x 和 y、x1 和 x2，或 w 和 b

formula-stray-equals = 这里不能使用“{ $character }”：只需写出 F(x, y) = … 的右边
formula-stray-subscript = 这里不能使用“{ $character }”：下标用于给变量编号，如 x_1；以 2 为底的对数写作 log2(x)
formula-stray-semicolon = 这里不能使用“{ $character }”：请用半角逗号分隔参数
formula-stray-comparison = 这里不能使用“{ $character }”：分情况请用 max、min 或 abs 表示
formula-stray-character = 这里不能使用“{ $character }”：可用的运算符有 + - * / 和 ^

sequence-empty = 请输入关于 k 和 T 的公式，如 1 - k/T
sequence-operand-after = 这后面必须跟一个数、k 或 T
sequence-operand-before = 这前面必须有一个数、k 或 T
sequence-unknown-name = 无法识别“{ $name }”：步的序号写作 k，总步数写作 T。其他可用的名称有 pi、e、abs、max、min、floor、sqrt、pow、exp、log、ln、sin、cos、tan、sinh、cosh 和 tanh
sequence-stray-equals = 这里不能使用“{ $character }”：只需写出等式右边，如 1 - k/T
sequence-stray-subscript = 这里不能使用“{ $character }”：步的序号写作 k，总步数写作 T

formula-refuted-undefined = 函数并非在整个可行域上都是凸的：它在 ({ $x }, { $y }) 处无定义。
formula-refuted-concave = 函数不是凸的：它在 ({ $x }, { $y }) 处向下弯曲。
formula-refuted-lambda = 声明的 λ = { $declared } 太大：({ $x }, { $y }) 处的曲率只有 { $found }。
formula-refuted-b = 声明的 B = { $declared } 太小：({ $x }, { $y }) 处梯度的长度为 { $found }。
formula-refuted-l = 声明的 L = { $declared } 太小：({ $x }, { $y }) 处的曲率达到 { $found }。L 必须在整个平面上成立。

formula-field = 函数

rule-never-moves = 请添加一行来移动 w，如 w = w - eta g
rule-no-assignment = 每一行必须给一个名称赋值，如 w = w - eta g
rule-second-equals = 一行只能有一个“=”：下一个名称请另起一行
rule-operand-after = 这后面必须跟一个数或名称
rule-operand-before = 这前面必须有一个数或名称
rule-unknown-name = “{ $name }”没有值：请使用 w、g、eta、k 或 T，或添加一行，如 { $name } = 0.9
rule-joined-names = “{ $name }”没有值：如果是乘积，请加空格写成 { $product }
rule-unknown-function = “{ $name }”不是函数：主要的函数有 norm、dot、sign、abs、sqrt、max、min、floor、exp 和 ln
rule-dot-arguments = dot 需要两个放在括号中的参数，如 dot(g, g)
rule-fixed-name = { $name } 由实验室设定，规则不能更改它：请换一个名称
rule-gradient-call = g 已经是 w 处的梯度：请只写 g，乘积则写作 g*(…)
rule-index = 规则不能单独选取一个坐标：每一行都同时作用于两个坐标
rule-bars = g 的长度写作 norm(g)，各坐标的绝对值写作 abs(g)
rule-comparison = 规则中没有比较运算：分情况请用 max、min 或 sign 表示
rule-long-name = 名称至多可以有 { $max } 个字符
rule-too-long = 规则至多可以有 { $max } 个字符
rule-too-many-lines = 规则至多可以有 { $max } 条赋值语句
rule-too-much-memory = 规则至多可以把 { $max } 个名称的值保留到下一步
rule-too-costly = 这条规则每步需要 { $count } 次运算，而上限是 { $max }
