table-open = 使用你自己的表格…
table-title = 使用你自己的表格
table-choose-file = 选择文件
table-paste = 在此粘贴单元格
table-paste-hint = 或在此拖放 CSV 文件或粘贴单元格。它们绝不会离开你的浏览器。
table-pasted = 粘贴的表格
table-typed = 输入的表格
table-reading = 正在读取…
table-use = 使用这些数据
table-named = { $name }：{ $message }

table-reading-options = 文本的读取方式
table-auto = 自动
table-auto-guess = 自动：{ $guess }
table-separator = 分隔符
table-separator-comma = 逗号
table-separator-semicolon = 分号
table-separator-tab = 制表符
table-separator-bar = 竖线
table-separator-spaces = 空格
table-decimal = 小数点符号
table-decimal-point = 点：1.5
table-decimal-comma = 逗号：1,5
table-header = 表头
table-header-none = 无
table-header-line = 第 { $line } 行
table-first-line = 起始行
table-last-line = 结束行

table-preview = 读取到的开头几行和末尾几行
table-raw-preview = 文本的开头几行
table-left-out =
    { $reason ->
        [title] 已略去（标题）：
        [units] 已略去（单位）：
        [comment] 已略去（注释）：
        [repeated-header] 已略去（重复的表头）：
        [summary] 已略去（汇总）：
        [outside-range] 已略去（不在所选行内）：
       *[note] 已略去（备注）：
    }
table-more-rows = 还有 { $count } 行
table-more-left-out = 另有 { $count } 行被略去
table-unnamed-column = 第 { $number } 列
table-intercept-column = 截距

table-feature = 特征 { $number }
table-feature-intercept = 无：用作截距
table-target = 目标值
table-class-positive = 类别 +1
table-class-negative = 类别 −1
table-standardize = 标准化为方差 1
table-move-origin = 移动原点以拟合截距

table-rows = { $count } 行。
table-rows-standardized = { $count } 行，已标准化。
table-rows-missing = 已略去有缺失值的 { $count } 行。
table-rows-other-classes = 已略去属于其他类别的 { $count } 行。
table-skipped-lines =
    { $more ->
        [0] 不是数据：第 { $lines } 行。
       *[other] 不是数据：第 { $lines } 行及另外 { $more } 行。
    }
table-dropped-index = 已略去行名所在的列。
table-class-signs = “{ $positive }”为 +1，“{ $negative }”为 −1。
table-no-intercept = 拟合不含截距。
table-separable = 有一条直线能把两类分开，所以逻辑损失没有最小点。已添加强度为 { $l2 } 的 L2 惩罚项。

table-quoted = “{ $value }”
table-too-large = 文件大于 { $megabytes } MB。请只保留你需要的行和列。
table-not-text = 文件不是文本：它可能是 .xlsx 工作簿。请把它另存为“CSV UTF-8”，或复制单元格后粘贴。
table-too-many-rows = 表格超过 { $limit } 行。请从中抽取一部分使用。
table-too-wide = 第 { $line } 行太长：表格至多可以有 { $limit } 列。请保留你需要的列，每行一个样本。
table-no-rows = 表格中没有数据行。请每行放一个样本。
table-unpaired-quote = 第 { $line } 行：{ $cell }两侧的引号不配对。请补全引号，单元格内部的引号要连写两个。
table-too-few-cells = 第 { $line } 行：{ $cells }有 { $count } 个单元格，但表格有 { $columns } 列。每个缺失值请写作 NA。
table-too-many-cells = 第 { $line } 行：{ $cells }有 { $count } 个单元格，但表格有 { $columns } 列。请给含有分隔符的单元格加上引号。
table-too-many-commas = 第 { $line } 行：{ $cells }有 { $count } 个单元格，但表格有 { $columns } 列。请给含有分隔符的单元格加上引号，并用点作小数点。
table-two-headers = 第 { $firstLine } 行（{ $first }）和第 { $secondLine } 行（{ $second }）都像是表头。请指定表头所在的行。
table-names-or-data = 第 { $line } 行：{ $cells }既可能是列名，也可能是数据。请指定表头所在的行，或指明没有表头。
table-one-number-or-two = 第 { $line } 行：{ $cells }既可能是一个数，也可能是两个。请指定分隔符，或给两列都命名。
table-both-marks = 第 { $commaLine } 行：{ $comma }需要用逗号作小数点，但第 { $pointLine } 行的{ $point }需要用点作小数点。请在整列中统一使用一种。
table-ambiguous-number = 第 { $line } 行：{ $cell }可能是 { $withPoint }，也可能是 { $withComma }。请指定小数点符号，或保存表格时不用千位分隔符。

table-bad-header-line = 第 { $line } 行不能作为表头：它是空行，或位于结束行之后。
table-data-above-header = 数据必须从表头下方开始，而表头在第 { $line } 行。
table-last-before-first = 数据的结束行 { $last } 位于起始行 { $first } 之前。
table-not-bytes = readTable 接受的是字节。对于文本，请传入 new TextEncoder().encode(text)。
table-option-delimiter = delimiter：必须是单个字符，且不能是引号或换行符
table-option-decimal = decimal：必须是 "." 或 ","
table-option-line = { $name }：必须是整数，且至少为 1

table-column-used-twice = 请为每个特征和目标值选择不同的列。
table-no-complete-row = 没有任何一行在所选的每一列中都有值。请选择其他列。
table-not-a-number = 第 { $line } 行：{ $column }列中的{ $cell }不是数。请改正它、将它留空，或选择另一列。
table-not-two-words =
    { $count ->
        [1] { $column }列的内容是文字，且只有一种取值：{ $words }。特征必须是数，或恰好两种不同的文字。
       *[other] { $column }列的内容是文字，且取值多于两种：{ $words }。特征必须是数，或恰好两种不同的文字。
    }
table-extreme-numbers = { $column }列中的数过大或过小。请更改它们的单位。
table-too-many-classes = { $column }列有超过 { $limit } 种不同的值，所以它的内容不是类别。请选择另一个目标值；如果它的内容是数，也可以使用平方损失。
table-one-class = { $column }列只有一个类别：{ $label }。请选择有两个类别的目标值。
table-same-class = 请选择两个不同的类别。
table-empty-class = 类别{ $label }中没有任何一行在所选的每一列中都有值。请选择其他列。
table-no-boundary = 含截距时，{ $loss ->
        [squared] 平方
        [hinge] 合页
       *[logistic] 逻辑
    }损失下的最佳拟合把所有行都归入同一类，所以没有分界线。请选择其他损失或其他特征，或关闭截距。
