goal-error-field = goal.{ $field }：未知字段；这里可用的字段有 { $fields }
goal-error-statistic = goal.statistic：必须是 { $names } 之一
goal-error-at-most = goal.atMost：必须是 1e-15 至 1e15 之间的数
goal-error-kinds = goal.kinds：必须是由 { $names } 中若干项组成的列表
goal-error-variants = goal.variants：必须是至多含 { $max } 个对象的列表，每个对象是对场景的一项更改
goal-error-variant-methods = goal.variants：变体更改的是问题，所以不能含有 methods
goal-error-variant = 变体 { $number }：{ $reason }
goal-error-in-explanation = goal：应放在题目的代码块中，位于“### Why”之前

goal-warning-no-variant = 像 w = 0 这样的输入规则不用梯度也可能达到这个目标。请添加一个移动最优点的变体。

solution-not-method = 这个解答不是一种方法。
solution-kind = 这个挑战只允许以下几类方法：{ $kinds }。
solution-own-batch = 批量大小和采样方式是问题的一部分，解答不得自行设置。

challenge-goal =
    .mean = 目标：{ $steps } 步之后，间隙均值至多为 { $value }。
    .median = 目标：{ $steps } 步之后，间隙中位数至多为 { $value }。
    .upper = 目标：{ $steps } 步之后，{ $percent }% 的运行的间隙至多为 { $value }。
challenge-variants =
    { $count ->
        [1] 同一方法还必须通过该问题的 1 个变体。
       *[other] 同一方法还必须通过该问题的 { $count } 个变体。
    }
challenge-locked = 挑战的问题已锁定，只有你自己的方法可以更改。要更改其余部分，请使用“在完整实验室中打开”。
challenge-hint = 提示 { $number }。
challenge-show-hint = 显示提示 { $number }（共 { $count } 条）
challenge-no-more-hints = 没有更多提示了
challenge-method = 你的方法
challenge-method-is = 你的方法：{ $name }
challenge-start-again = 重新开始
challenge-checking = 正在检查你的方法…
challenge-passed = ✓ 已通过。你的方法达到了目标。
challenge-passed-narrowly = ✓ 已通过，但很勉强。换一组随机数就可能失败。
challenge-fails =
    .mean = ✗ 尚未通过。间隙均值最终高于目标。
    .median = ✗ 尚未通过。间隙中位数最终高于目标。
    .upper = ✗ 尚未通过。最终高于目标的运行太多。
challenge-diverges = ✗ 尚未通过。有些运行发散或变得无定义。
challenge-variant-fails = ✗ 尚未通过。你的方法在变体 { $number } 上失败。
challenge-variant-diverges = ✗ 尚未通过。有些运行在变体 { $number } 上发散。
challenge-results = 每个问题上的结果
challenge-problem = 问题
challenge-variant = 变体 { $number }
challenge-show-problem = 在图中显示这个问题

course-track-challenges = 挑战
    .about = 在挑战中，你要调整或发明一种方法，直到它达到目标。你可以把解答作为作业提交。
course-challenges =
    { $count ->
        [1] 1 个挑战
       *[other] { $count } 个挑战
    }
course-more-challenges = 其他课中的挑战
course-challenge-passed = ✓ 已通过
lesson-title-challenges = 自己来调参

hand-in-open = 交作业
hand-in-title = 交作业
hand-in-about = 这会把你的姓名、预测和解答保存为一个文件，供你交给老师。不会向任何地方发送任何内容。以后要继续做时，把该文件拖放到页面上即可。
hand-in-state =
    .missing = 未作答
    .predicted = 已预测
    .passed = ✓ 已通过
    .failed = ✗ 未通过
hand-in-name = 你的姓名
hand-in-needs-name = 请先输入你的姓名。
hand-in-save = 保存文件
hand-in-saved = 浏览器正在保存 { $name }。请把该文件交给老师。
hand-in-reopen = 打开已保存的文件…
hand-in-needs-lesson = 这份作业属于“{ $title }”一课。请先打开那一课，再打开作业。

hand-in-too-large = 文件太大。一份作业至多为 { $megabytes } MB。
hand-in-not-json = 文件已损坏：它不是 JSON。
hand-in-not-one = 该文件不是作业：它需要 student、lesson 和 answers 字段。
hand-in-version = 该文件不是版本 { $supported } 的作业。
hand-in-other-lesson = 该文件属于另一课：“{ $title }”。
hand-in-more-steps = 该文件属于这一课的另一个版本：它有 { $count } 个小节，而这一课有 { $steps } 个。

marking-no-answer = 未作答
marking-choice = 选项 { $number }
marking-not-choice = 答案不在选项之中。
marking-diverged = 有些运行发散或变得无定义。
marking-refused = 解答无法运行。{ $reason }
marking-too-costly = 解答的计算量太大，已在 { $seconds } 秒后停止。
marking-nothing-to-mark = 这一课既没有目标，也没有选择题，所以没有可批改的内容。

marks-open = 批改作业…
marks-title = 批改作业
marks-about = 把学生的文件拖放到这里；如果不是内置的课，请连同该课的 Markdown 文件一起放入。每个解答都会用新的随机数重新运行。任何文件都不会离开这台电脑。
marks-choose = 选择文件…
marks-needs-hand-ins = 这一课是 { $name }。现在请添加学生的文件。
marks-needs-lesson = 请添加“{ $title }”一课的 Markdown 文件。
marks-no-hand-in = 这些文件都不是作业。
marks-progress = 已批改 { $done } 个文件，共 { $count } 个…
marks-done =
    { $count ->
        [1] 已检查 1 个文件。
       *[other] 已检查 { $count } 个文件。
    }
marks-unread =
    { $count ->
        [1] 有 1 个文件无法批改，原因见对应的行。
       *[other] 有 { $count } 个文件无法批改，原因见对应的行。
    }
marks-lesson-from-file = 这一课是“{ $title }”，来自 { $name }。
marks-lesson-opened = 这一课是“{ $title }”，即在本页面上打开的版本。
marks-lesson-built-in = 这一课是内置的“{ $title }”。
marks-seed = 随机种子为 { $seed }。
marks-cut = 这里只显示前 { $max } 行。CSV 中包含所有行。
marks-download = 下载 CSV
marks-table = 成绩
marks-column =
    .file = 文件
    .student = 学生
    .step = 小节
    .passed = 通过
    .value = 值
marks-yes = ✓ 是
marks-no = ✗ 否
