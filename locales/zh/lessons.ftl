lesson-title-fitting-a-line = 用直线拟合数据点
lesson-title-loss-landscape = 把损失看作地形
lesson-title-one-example = 从一个样本中学习
lesson-title-batches = 从一个批量中学习
lesson-title-choosing-a-step = 选择步长
lesson-title-classification = 分成两类
lesson-title-overfitting = 过拟合
lesson-title-noise = 梯度下降与 SGD 的对比
lesson-title-step-sizes = 步长
lesson-title-averaging = 取平均与 1/√T 的证明
lesson-title-azuma = 赌徒与 Azuma
lesson-title-high-probability = 从期望到高概率
lesson-title-strong-convexity = 强凸性
lesson-title-epoch-gd = Epoch-GD
lesson-title-bernstein = Bernstein 与 Azuma 的对比
lesson-title-peeling = 为什么 Epoch-GD 只靠 Azuma 还不够
lesson-title-wrong-constant = 错误的常数
lesson-title-proximal = 近端 SGD
lesson-title-mini-batches = 小批量
lesson-title-risk = 训练风险与测试风险
lesson-title-regularization = 正则化、早停与 dropout
lesson-title-zero-order = 不用梯度
lesson-title-assumptions = 当假设不成立时
lesson-title-smooth-descent = 梯度下降与收敛速率 1/t
lesson-title-regularized-average = 正则化平均
lesson-title-bach-moulines = Bach–Moulines 递推
lesson-title-schedules = 步长调度
lesson-title-own-method = 你自己的方法
lesson-title-clipping = 梯度裁剪
lesson-title-svrg = 用 SVRG 缩减方差
lesson-title-without-convexity = 没有凸性时
lesson-title-limit-law = 极限分布
lesson-title-lower-bound = 一个下界

lessons-title = 课程
lessons-page = 页面
lessons-course = 课程列表
lessons-map = 收敛速率一览
lessons-notation = 记号
lessons-open-own = 打开你自己的课…
course-track-basics = 从数据到 SGD
    .about = 从这里开始。这些课一步一步地用直线拟合数据点，不需要概率论知识。
course-track-theory = SGD 为什么有效：理论
    .about = 这些课讲解每种方法收敛得有多快，以及如何证明。其中会用到均值、方差和概率。
course-start = 开始课程
course-continue = 继续
course-next-place = { $title }，第 { $step } 小节，共 { $steps } 小节
course-all-finished = 你已学完所有的课。
course-steps = { $steps } 个小节
course-partly-finished = 已完成 { $finished } 个小节，共 { $steps } 个
course-finished = ✓ 已完成
course-builds-on = 先修：{ $titles }
course-clearing-offered = 你的进度、预测和解答只保存在这个浏览器中。
course-clearing-asked = 要清除你的全部进度、预测和解答吗？此操作无法撤销。
course-clearing-done = 你的进度、预测和解答已清除。
course-clear = 清除进度…
course-clear-confirm = 清除
course-keep = 保留

tour-start = 开始导览
tour-leave = 打开实验室

lesson-region = 本课
lesson-text = 课文
lesson-prediction = 你的预测
lesson-question = 题目
lesson-answer = ✓ 正确答案
lesson-predicted-right = ✓ 你的预测正确
lesson-predicted-wrong = ✗ 你的预测
lesson-numbered = { $number }. { $title }
lesson-table-name =
    .week = 周数
    .constant = 常数
    .height = 高度
    .study = 学习
    .sleep = 睡眠
    .result = 结果
    .fail = 不及格
    .pass = 及格
lesson-to-summary = 小结
lesson-score =
    { $count ->
        [1] 1 道题中，你预测对了 { $right } 道。
       *[other] { $count } 道题中，你预测对了 { $right } 道。
    }
lesson-up-next = 下一课是“{ $title }”。
lesson-explain = 讲解
lesson-next-lesson = 下一课
lesson-next = 下一节
lesson-previous = 上一节
lesson-leave = 在完整实验室中打开
lesson-step-of = 第 { $step } 小节，共 { $steps } 小节
lesson-step-finished = 第 { $step } 小节，共 { $steps } 小节，已完成
lesson-warnings =
    { $count ->
        [1] 本课的文件中有 1 处需要改正
       *[other] 本课的文件中有 { $count } 处需要改正
    }
lesson-warning-line = 第 { $line } 行。
lesson-warnings-more =
    { $count ->
        [1] 还有 1 处。
       *[other] 还有 { $count } 处。
    }

lesson-error-not-object = 它的 JSON 块必须包含一个对象
lesson-error-two-blocks = 连续出现了两个 JSON 块；请在第二个之前加上“### Why”
lesson-error-two-explanations = 有两个“###”标题，但只能有一段讲解；讲解内部的标题请用“####”
lesson-error-no-title = 一课必须以标题开头，写作“# 标题”，或者在前置元数据中给出标题。
lesson-error-too-long = 一课至多可以有 { $max } 个字符，而这一课超出了。
lesson-error-step-count = 一课需要 1 至 { $max } 个小节，每个小节以“## 小节标题”开头。
lesson-error-in-step = 第 { $step } 小节“{ $title }”：{ $reason }（第 { $line } 行）
lesson-error-not-json = 它的代码块不是 JSON：{ $reason }
lesson-error-tools = tools：必须是由 { $names } 中若干项组成的列表
lesson-error-unknown-field = { $field }：未知字段；这里可用的字段有 scenario、view、goal、tools、openCards、landscapeFirst
lesson-error-not-flag = { $field }：必须是 true 或 false
lesson-error-field-not-object = { $field }：必须是对象

lesson-warning-tex-as-text = 这段 TeX 会显示为文本。请把它放在一对紧贴着它的 $ 符号之间。
lesson-warning-html = HTML 会显示为文本。请用 Markdown 书写。
lesson-warning-not-heading = 这不会被识别为标题。请在 # 号后面加一个空格。
lesson-warning-not-choice = 这不会被识别为选项。请让这一行以“- [ ] ”或“- [x] ”开头。
lesson-warning-not-link = 这不会被识别为链接。请写成 [文字](地址)，地址之中和之前都不要有空格。
lesson-warning-not-table = 这不会被识别为表格。请在第一行下面加上 |---|---| 这样的一行，单元格数要相同。
lesson-warning-colon-block = 夹在 ::: 行之间的块不会被识别。请改用引用，即每行以 > 开头。
lesson-warning-no-right-choice = 没有选项被标为正确。请在正确选项前写“- [x]”。
lesson-warning-no-wrong-choice = 所有选项都被标为正确。请在错误选项前写“- [ ]”。
lesson-warning-one-choice = 只有一个选项。请用“- [ ]”再添加一个。
lesson-warning-no-explanation = 正确选项永远不会显示。请在“### Why”下添加讲解。
lesson-warning-item-without-box = 这一项与相邻各项不同，不是选项。请让它以“- [ ] ”开头。
lesson-warning-split-choices = 其他文字把选项隔开了，而学生只能从全部选项中选一个。请缩进选项的后续各行，或另起一个小节。
lesson-warning-misplaced-choices = 这些选项无法选择。请把它们放在小节的“##”标题和它的“### Why”之间，且不要放在引用中。
lesson-warning-misplaced-json = 这个 JSON 块没有设定任何图形。请把它放在小节的“##”标题下，且不要放在引用中。
lesson-warning-second-title = 只有一课的标题才用单个 #。小节请以“##”开头。
lesson-warning-open-comment = 这条注释隐藏了本课的其余内容。请用 --> 结束它。
lesson-warning-open-block = 这个代码块包含了本课的其余内容。请用一行 ``` 结束它。
lesson-warning-unmarked-json = 这个块会显示为代码。要用它设定图形，请以 ```json 开头。
lesson-warning-extra-cells = 这一行的单元格比表格第一行多。请删去一些，或把竖线写成 \|。
lesson-warning-image = 课中不会加载图片，所以只显示其描述。请改用指向图片的链接。
lesson-warning-front-matter = 前置元数据已被忽略：{ $reason }。请把含有冒号或反斜杠的文字放在 '单引号' 中。
lesson-warning-front-matter-long = 它超过了 { $max } 个字符

lesson-tex-bad-definition = 无法识别这种宏。请写成 \newcommand{"{"}\name{"}"}[2]{"{"}#1 + #2{"}"}。
lesson-tex-unknown-definition = 无法识别这种宏。请使用 \newcommand。
lesson-tex-bad-environment = 书写 \begin{"{"}name{"}"} 时不要加空格，alignat 至多 9 列。
lesson-tex-reference = 不支持交叉引用。请用 \tag{"{"}1{"}"} 给公式编号，并写作 (1)。
lesson-tex-no-argument = { $command } 缺少参数或右花括号。请补上。
lesson-tex-macro-too-long = 宏在一个公式中至多可以展开出 { $inFormula } 个符号，在一课中至多 { $inLesson } 个，而 { $name } 超出了。请检查它是否调用了自身。
lesson-tex-too-long = 宏展开后，一个公式至多可以有 { $max } 个字符。请把它拆开。
lesson-tex-mistake = 有一个公式有错误。请改正它，或用 \newcommand 定义其中的命令。
lesson-tex-known-mistake = 有一个公式有错误（{ $reason }）。请改正它，或用 \newcommand 定义其中的命令。

lesson-link-unknown-scheme = 指向“{ $address }”的链接会显示为纯文本。请以 https://、mailto:、method:、bound:、mark: 或 lesson: 开头。
lesson-link-no-method = 指向“{ $address }”的链接不对应这幅图中的任何方法。请使用 { $choices }。
lesson-link-method-choice = method:{ $index } 表示 { $name }
lesson-link-no-bound =
    { $count ->
        [0] 指向“{ $address }”的链接不对应这幅图中的任何界。这幅图没有界，请删除该链接。
       *[other] 指向“{ $address }”的链接不对应这幅图中的任何界。请使用 { $ids } 之一。
    }
lesson-link-no-mark = 指向“{ $address }”的链接不对应任何标记。请使用 { $names } 之一。
lesson-link-no-lesson = 指向“{ $address }”的链接不对应任何内置的课。请使用手册中的 id，如 lesson:azuma。
lesson-link-no-step = 指向“{ $address }”的链接不对应该课的任何小节。请使用 1 至 { $steps } 的小节号。

lesson-too-long-for-link = 这一课太长，链接放不下，所以这里只有它的图形。请索取这一课的文件。
lesson-loose-blocks = 在改正之前，缩进的标题，以及缩进的或未准确标为 ```json 的代码块，都会显示为文本。{ $reason }
lesson-unknown-id = lesson：“{ $id }”不是 { $ids } 之一
lesson-no-such-step = lesson.step：这一课只有 { $steps } 个小节
