share-title = 分享
share-preview = 预览
share-panels = 面板
share-controls = 控件
share-autoplay = 打开时播放
share-link = 链接
share-link-hint = 打开这幅图，数值完全相同。
share-long-link-hint = 有些邮件程序会截断这么长的链接。请把它放在课程网页上。
share-iframe = Iframe
share-iframe-hint = 用于 Canvas、Moodle、幻灯片和笔记本。
share-element = 元素
share-element-hint = 用于允许运行脚本的页面。
share-qr-code = 二维码
share-qr-code-enlarge = 放大二维码
share-qr-code-hint = 点击可全屏显示，便于在大教室使用。
share-no-clipboard = 此页面不允许使用剪贴板。请手动复制文本。
share-too-long-to-show = 内容太长，无法在此显示。“复制”会复制全部内容。
share-copy = 复制
share-copied = 已复制
share-file = 场景文件
share-file-hint = 也可以把文件拖放到页面上。
share-save = 保存
share-open = 打开…
share-field = { $title }文本
share-lesson-too-large = 这一课太大，链接放不下。
share-data-too-large = 这个数据集太大，链接放不下。
share-use-file = 请保存场景文件并分发它。文件中不会省略任何内容。
share-use-file-or-element = 请保存场景文件并分发它，或使用元素。其中不会省略任何内容。
share-no-qr-code = 这个链接太长，无法生成二维码。
share-no-snippets = 要把实验室嵌入其他页面，请从它的完整副本分享。这个副本是单个文件，而嵌入还需要其他文件。
share-local-only = 这个地址只在你的电脑上有效。请从已发布的实验室副本分享。
share-all = 全选
share-none = 全不选

link-damaged = 这个链接已损坏：它在传递途中被截断或改动了。请重新索取完整的链接。
link-data-elsewhere = 数据集太大，这个链接放不下，数据只存在于生成该链接的浏览器中。请索取场景文件。
link-no-scenario = 这个链接不含场景。请使用“分享”给出的链接。
link-later-format = 这个链接的格式为 { $format }，来自更新的发行版。此发行版读取的是格式 { $supported }。
link-store-refused = 重新加载后，这个浏览器不会保留数据集。请保存场景文件。

export-no-png = 浏览器无法生成 PNG。

present-start = 演示
help-title = 快捷键与主题
present-bounds = 逐个显示界
present-all-controls = 全部控件
present-stop = 结束演示

key-present = 开始或结束演示
key-bounds = 隐藏各个界，再逐个显示
key-play = 播放或暂停
key-step = 后退、前进一步
key-rewind = 回到第 0 步
key-new-seed = 新种子
key-step-size = 减小、增大步长
key-focus = 将下一种方法设为当前方法
key-panel = 上一个、下一个面板
key-all-controls = 演示时显示全部控件
key-help = 本快捷键列表
key-name =
    .tab = Tab
    .shift = Shift
    .enter = Enter
    .page-up = PgUp
    .page-down = PgDn
key-tab = 移到地形图、它的起点或图表
key-arrows = 与 ↑ 和 ↓ 一起：平移或旋转地形图、移动点，或移动图表的光标
key-shift = 与方向键同按：移动距离变为五倍
key-enter = 在光标处点击，或跟踪离地形图中心最近的一次运行
key-page = 上一个、下一个小节。演示用的翻页笔发送的就是这些键。
help-anywhere = 任何位置
help-single-keys = 启用这些单键快捷键
help-on-picture = 在图上
help-in-lesson = 在课中
help-without-dragging = 代替拖动
help-click-instead = 先点击一个点，再点击它要去的位置。双击地形图可使它以该处为中心，或使它旋转。
help-theme = 主题
help-theme-auto = 跟随系统
help-theme-light = 浅色
help-theme-dark = 深色

file-too-large = { $name } 超过了场景文件的大小上限 { $megabytes } MB。
file-too-many-values = 它包含的值比最长的表格还多
file-not-an-object = 它必须包含一个 JSON 对象
file-unreadable = { $name } 不是场景文件：{ $reason }
file-overtaken = 未打开 { $name }，因为实验室在此期间已被更改。
file-refused = { $name }：{ $reason }
export-title = 导出
export-landscape = 地形图
export-computing = 正在计算…
export-loop = 从第一步开始，循环播放。
export-slow-loop = 从第 { $step } 步开始，以慢动作循环播放。
export-film-length = 长度
export-film-steps =
    { $steps ->
        [1] 1 步
       *[other] { $steps } 步
    }
export-animation = 动画
export-cancel = 取消
export-empty-at-start = 第 0 步没有绘制任何内容。请先移到后面的某一步。
export-at-step = 第 { $step } 步。
export-chart = { $panel }图表
export-empty = 没有绘制任何内容。{ $caption }
export-no-picture = 当前没有显示任何图形。
export-hint = 图片为白色背景，尺寸适合页面。要导出其他图表，请先打开它的标签页。
export-chinese-tex = 含有中文的 pgfplots 文件需要用 XeLaTeX 或 LuaLaTeX 编译，并需要 ctex 宏包。
export-making-gif = 正在生成 GIF
export-nothing-to-film = 没有可绘制的内容。{ $caption }
export-clock = t = { $step } / { $steps }
export-with-caption = 添加图注，说明设置和区间带的含义

figure-chart = { $panel }。
figure-chart-at = { $panel }，第 { $step } 步。
figure-chart-of = { $panel }，第 { $step } 步，当前方法为 { $method }。
figure-landscape = 第 { $step } 步的地形图，带有函数的等高线。
figure-one-step = 图中显示 { $method } 在第 { $seed } 次运行中一步的各个组成部分。
figure-pin = 除以下各项外，固定的区间带“{ $name }”的设置相同。
figure-second-problem = 除以下各项外，第二个问题的设置相同。
figure-swept = 除参数扫描所改变的设置外，采用以下设置。
figure-paths = 每条轨迹是一种方法在第 { $seed } 次运行中的输出。
figure-cloud = 各点是 { $method } 在 { $seeds } 次运行中的输出，轮廓线围住了其中的 90%。
figure-bands =
    .convergence = 在每一步，90% 区间带从各次运行的 5% 分位数延伸到 95% 分位数，50% 区间带则从 25% 到 75%。区间带显示各次运行之间的差异，它们不是置信区间。
    .martingale = 在每一步，区间带从各次运行的 5% 分位数延伸到 95% 分位数。
    .risk = 在每一步，区间带从各次运行的 5% 分位数延伸到 95% 分位数。
    .sweep = 对每种设置，区间带从各次运行最终间隙的 5% 分位数延伸到 95% 分位数。
    .erm = 对每个样本量，区间带从各数据集的 5% 分位数延伸到 95% 分位数。
    .limit = 每个点是一次运行。随着 t 增大，这些点趋于一个正态分布，椭圆包含该分布的 90%。
    .tail = 区间带是每个取值处真实比例的 95% 置信区间，各次运行只是对这一比例的估计。
figure-bound = “{ $name }”：{ $meaning }
figure-coin =
    .fair = 赌局是抛一枚公平硬币。
    .jackpot = 赌局是公平的，带有罕见的头奖。
figure-setting = { $label } = { $value }
figure-group = { $name }：{ $settings }。
figure-sentence = { $settings }。
figure-yes = 是
figure-rows =
    { $rows ->
        [1] 1 行
       *[other] { $rows } 行
    }
figure-objective =
    .quadratic = 二次函数
    .huber = Huber
    .data = 表格上的平均损失
    .generated = 生成样本上的平均损失
    .formula = 输入的公式
    .ripples = 带波纹的碗
figure-field =
    .step = 步长 ηₖ
    .text = f
    .update = 更新规则
    .truth = 真实权重
    .dataSeed = 数据种子
    .min = 左下角
    .max = 右上角
figure-rule =
    .horizon = R/(M√T)
    .robbins-monro = R/(G√k)
    .strongly-convex = 1/(λk)
    .weighted = 2/(λ(k + 1))
