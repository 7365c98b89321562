slides-title = 幻灯片
slides-add = 添加为幻灯片
slides-edit = 编辑幻灯片
slides-added = 这幅图已添加为第 { $number } 张幻灯片。
slides-unstored = 这个浏览器无法存储草稿。请在关闭页面之前把它保存为文件。
slides-too-many = 一课至多有 { $max } 张幻灯片。请移除一张，或新建一课。
slides-too-long = 加上这幅图，这一课将超过 { $max } 个字符。通常是因为表格太长：请减少行数。
slides-empty = 还没有幻灯片。请在实验室中设置好一幅图，然后在“更多操作”中选择“添加为幻灯片”。也可以打开你保存过或编写的课。

slides-lesson-title = 本课标题
slides-untitled-lesson = 我的讲义
slides-open = 打开
slides-open-file = Markdown 文件…
slides-open-playing = 实验室正在显示的课
slides-open-new = 新建空白的一课
slides-open-draft =
    { $count ->
        [1] 之前的草稿：{ $title }（1 张幻灯片）
       *[other] 之前的草稿：{ $title }（{ $count } 张幻灯片）
    }
slides-save = 保存为 Markdown
slides-try = 试用这张幻灯片
slides-around = 本课的引言与小结
slides-introduction = 显示在第一张幻灯片上方
slides-summary = 你学到了什么
slides-summary-hint = - 每个要点以短横线开头。

slides-add-present = 添加实验室中的图
slides-move-up = 上移幻灯片
slides-move-down = 下移幻灯片
slides-remove = 移除幻灯片
slides-undo = 撤销
slides-removed = 已移除第 { $number } 张幻灯片。
slides-done =
    .picture = 已替换图形。
    .choices = 已移除选项。
    .hints = 已移除一条提示。
    .explanation = 已移除讲解。
    .goal = 已移除目标或一个变体。
slides-kind =
    .picture = 仅图形
    .text = 文字
    .question = 题目
    .goal = 目标

slides-slide-title = 幻灯片标题
slides-text = 文字
slides-text-hint = 用 Markdown 书写，可以包含 $\eta = 1/t$ 这样的公式。没有文字时，图形会占满屏幕。
slides-question = 题目
slides-question-add = 添加题目
slides-question-remove = 移除题目
slides-question-hint = 在上面的文字中提问，并勾选每个正确的选项。
slides-choice = 选项 { $number }
slides-choice-right = 选项 { $number } 正确
slides-choice-add = 添加选项
slides-choice-remove = 移除选项 { $number }
slides-explanation = 讲解
slides-why = 为什么
slides-explanation-add = 添加讲解
slides-explanation-remove = 移除讲解
slides-explanation-text = 点击“讲解”后显示
slides-offers = 这张幻灯片上的面板和控件
slides-open-cards = 展开定理卡片
slides-page-slide = 幻灯片
slides-load = 载入实验室
slides-take = 使用实验室中的图
slides-picture-hint = 要更改这幅图，请把它载入实验室并在那里调整，然后回来使用实验室中的图。

slides-goal = 目标
slides-goal-add = 添加目标
slides-goal-remove = 移除目标
slides-goal-hint = 学生修改第一种方法，直到它的最终间隙足够小。
slides-statistic = 最终间隙
    .mean = 均值
    .median = 中位数
    .upper = 1 − δ 分位数
slides-at-most = 至多
slides-goal-not-number = “{ $typed }”不能作为目标。请写一个大于 0 的数，如 0.01 或 1e-3。
slides-kinds = 允许的方法
slides-variant-hint = 解答还必须通过每个变体。请添加一个最优点不同的变体，使解答不能直接写出答案。
slides-variant-add = 把实验室中的问题添加为变体
slides-variant-same = 实验室显示的问题与这张幻灯片相同。请先在实验室中更改问题。
slides-variant-remove = 移除变体 { $number }
slides-hint = 提示 { $number }
slides-hint-title = 提示
slides-hint-add = 添加提示
slides-hint-remove = 移除提示 { $number }
