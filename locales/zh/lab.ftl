numbers-title = 以数值显示图形
numbers-more-rows = 更多行
numbers-table = 表格
numbers-index = 序号
numbers-marked = 标记的位置
numbers-name = 名称
numbers-shaded = 阴影区域
numbers-rows =
    { $rows ->
        [1] 显示 { $shown } 行，共 1 行
       *[other] 显示 { $shown } 行，共 { $rows } 行
    }
numbers-many-curves = { $names } 及另外 { $more } 条
numbers-from = { $name }，下端
numbers-to = { $name }，上端

lab-crashed = 引擎因出错而停止（{ $reason }）。请尝试减少运行次数或步数。
progress-solving = 正在求解
progress-computing = 正在计算
progress-preview = 基于 { $seeds } 次运行的预览
progress-stopped = 已停止
progress-stopped-preview = 已停止：基于 { $seeds } 次运行的预览
progress-stop = 停止
progress-continue = 继续
epochs-title = 各轮

lab-loading = 正在加载 SGD Lab…
lab-seek-not-number = seek：t 必须是数
lab-worker-closed = 工作线程已关闭
lab-worker-not-started = 工作线程未能启动
simulate-measure-not-list = measure：必须是名称的列表
math-word =
    .gap = 间隙
    .excess = 超额风险
list-semicolon = { $before }；{ $after }
lab-name = SGD Lab
lab-refused = 未作更改。
lab-dismiss = 关闭
lab-invitation = 每个点是一种方法的一次运行，这种方法的梯度带有噪声。虚线是理论给出的保证。
lab-unsupported = SGD Lab 需要支持 WebAssembly SIMD 的浏览器，如 Chrome 118、Firefox 121、Safari 16.4 或更高版本。页面也必须允许使用 WebAssembly。
lab-not-loaded = SGD Lab 无法加载：{ $reason }
lab-engine-missing = 找不到它的引擎（HTTP { $status }）。
lab-attribute-not-json = { $name }：不是 JSON：{ $reason }
lab-link-refused = 无法打开此链接。{ $reason }
simulate-unknown-option = { $name }：未知选项；可用的选项有 measure、signal、threads
simulate-threads = threads：必须是不小于 1 的整数
action-show-all = 全部显示
action-share = 分享
action-export = 导出
action-more = 更多操作

language-by-model = 由 AI 模型翻译
language-not-loaded = 无法使用“{ $name }”中的词条。{ $reason }
language-not-found = 找不到该文件（HTTP { $status }）。
language-too-long = 词条文件至多可以有 { $max } 个字符。
language-no-phrases = 文件中没有词条。请每行写一条，例如：control-play = Play
language-too-deep = 文件中花括号的嵌套层数太多。
language-bad-tag = “{ $found }”不是语言标签。请这样写：language = de
language-bad-symbol = “{ $found }”不是把一个字母改为另一个字母。请这样写：symbols = η → γ, w → θ

state-lesson-not-text = lesson：它的 id 和 text 必须是字符串
state-not-object = { $field }：必须是对象
state-not-flag = { $field }：必须是 true 或 false
state-not-whole = { $field }：必须是整数，且至少为 { $min }
state-not-names = { $field }：必须是 "all" 或名称的列表
state-unknown-field = { $field }：未知字段；这里可用的字段有 { $fields }
state-unknown-name = { $field }：“{ $name }”不是 { $names } 之一
state-version = version：此发行版读取的是版本 { $supported }，而不是 { $version }

part-landscape = 地形图
part-theorems = 定理卡片
part-transport = 播放与进度条
part-problem = 问题
part-focus = 当前方法
part-step = 步长
part-alpha = 衰减 α
part-rule = 步长规则
part-average = 平均
part-relaxation = 松弛
part-tuning = 动量、dropout
part-sampling = 采样、批量
part-noise = 噪声
part-shape = 形状
part-domain = 可行域
part-penalty = 惩罚项
part-start = 起点
part-methods = 添加方法
part-delta = δ
part-seeds = 运行次数
part-steps = 步数
part-constants = 常数

landscape-pick-place = 现在选择它的新位置
landscape-view = 缩放与 3D
landscape-zoom-in = 放大
landscape-zoom-out = 缩小
landscape-zoom-to-seeds = 缩放到点云
landscape-show-everything = 显示全貌
landscape-solid-hint = 三维曲面
landscape-solid = 3D
landscape-slice-start = 截面的端点 A
landscape-slice-end = 截面的端点 B
landscape-start-point = 起点
landscape-first-weight = w₁
landscape-second-weight = w₂
landscape-start = 起点
landscape-undefined = 无定义
landscape-most-seeds = 90% 的运行
landscape-average = 平均
landscape-drag-to-turn = 拖动可旋转。
landscape-log-heights = 高度采用对数刻度。
landscape-keys-solid = 地形图。方向键可旋转它。
landscape-keys-flat = 地形图。方向键可平移它，Enter 键可跟踪离其中心最近的一次运行。
landscape-handle = { $name }，位于 { $place }。方向键可移动它。
landscape-description = 目标函数的等高线，以及各方法从 { $start } 走向最优点 { $optimum } 的轨迹，还有 { $method } 的各次运行在第 { $step } 步的位置。

arrow-probe = 试探
arrow-slope = −η × 真实梯度
arrow-noise = −η × 噪声
arrow-sampled = −η × 采样梯度
arrow-exact = −η × 梯度
arrow-clip = 裁掉的部分
arrow-correction = 校正
arrow-steering = 实际位移
arrow-prox = 近端步
arrow-projection = 投影
arrow-relaxation = 松弛
arrow-restart = 重启
arrow-average = 平均
step-not-started = 按下播放或前进一步，即可观看慢动作。
step-diverged = 这次运行已发散。
step-number = 步
step-replay = 重放
step-settings = 设置
step-before = 这一步之前
step-code = 伪代码
step-line = { $title }。

tabs-group = 面板
tabs-menu = 面板
pictures-choice = 显示的图形
pictures-landscape = 地形图
pictures-chart = 图表
pictures-code = 代码
pictures-data = 样本，以及各次运行拟合出的直线。
chart-keys = 图表。方向键可移动读数光标，Enter 键相当于在光标处点击。
chart-pick-place = 现在选择它的新位置
chart-point-lifted = 已拿起。现在选择它的新位置。
chart-outside = 超出坐标轴范围。
chart-description = { $panel }图表。{ $caption }
chart-cursor-on =
    { $pickable ->
        [point] 位于第 { $number } 个点上
       *[seed] 位于第 { $number } 次运行上
    }
chart-cursor-height = 光标高度 { $height }。
trouble-undefined = { $name } 有 { $lost } 次运行在 F 无定义处丢失
trouble-growing = { $name } 正在失控：它的间隙为 { $gap }
trouble-diverged =
    { $share ->
        [all] { $name } 在第 { $step } 步发散
       *[some] { $name } 在第 { $step } 步发散（迄今有 { $diverged } 次运行）
    }
trouble-typed-rule =
    { $share ->
        [all] { $name } 在第 { $step } 步发散：出现了溢出、除以 0，或对负数开方或取对数
       *[some] { $name } 在第 { $step } 步发散（迄今有 { $diverged } 次运行）：出现了溢出、除以 0，或对负数开方或取对数
    }
trouble-rounding =
    { $share ->
        [all] { $name } 从第 { $step } 步起视为发散：它走得太远，舍入误差占了主导
       *[some] { $name } 从第 { $step } 步起视为发散（迄今有 { $diverged } 次运行）：它走得太远，舍入误差占了主导
    }

side-first = 第一个问题
    .with-method = 第一个问题：{ $method }
    .choice = 第一幅地形图上的方法
side-second = 第二个问题
    .with-method = 第二个问题：{ $method }
    .choice = 第二幅地形图上的方法
side-diverged = 已发散
side-vacant = 第二种方法将显示在这里，处于同一步，比例尺也相同。

tool-quantity = 显示量
tool-gap = 间隙
tool-distance = 距离²
tool-stationarity = 梯度²
tool-slopes = 斜率
tool-pin = 固定
tool-unpin = 移除“{ $name }”
tool-pins-full = 图表最多容纳 { $limit } 条固定的区间带。请先移除一条，再固定新的。
tool-band = { $name } 的区间带
tool-source = 来源
tool-this-run = 当前运行
tool-martingale = 鞅
tool-fair-coin = 公平硬币
tool-jackpot = 头奖
tool-sweep = 参数扫描
tool-sweep-size = 步长
tool-sweep-map = c × α 热图
tool-sweep-horizon = 总步数
tool-worst-seed = 最差运行
tool-options = 选项
tool-with-data = 显示数据
tool-more-bounds = 更多界
tool-focus-average = 切换到平均 SGD
tool-per-gradient = 按梯度数
tool-linear-time = 线性时间轴
tool-variance = 方差
tool-edit-points = 编辑数据点
tool-drag = 拖动
tool-add = 添加
tool-add-positive = 添加 ●
tool-add-negative = 添加 ○
tool-remove = 移除
tool-fit-axes = 适配坐标轴
tool-distribution = 分布
tool-own-problem = 当前问题
tool-optimism = 乐观偏差
tool-stop-following = 停止跟踪第 { $seed } 次运行
tool-bound = { $name }（{ $id }）
tool-withheld-bounds = 这些界各有假设在这里不成立。勾选一个即可查看是哪条假设。

cards-group = 定理
cards-none-shown = 未显示任何定理。请在“更多界”中选择一个。
cards-holds = 成立：
cards-fails = 不成立：
cards-more = 更多
cards-none = 在这里，实验室没有关于 { $method } 的定理。
rule-card = 没有上界
    .summary = 没有证明适用于输入的规则。
    .reason = 实验室中的每个上界都是针对某一种特定的更新（如 w − ηg）证明的。输入的规则可以作任意更新，实验室也不检查它作的是哪一种。所以这些运行只是证据，而不是保证。
cards-hide = 隐藏 { $name }
cards-source = 来源：{ $credit }。

gallery-family = 问题类型
gallery-built-in = 内置
gallery-data = 数据
gallery-formula = 公式
gallery-own =
    .builtIn = 自定义
    .data = 你自己的数据
    .formula = 你自己的函数
gallery-more = 更多示例…
typed-running = 正在运行的函数
typed-as-read = 解析结果
typed-claim = 我声明它是凸的
typed-gradient = 最大梯度 B
typed-convexity = 强凸系数 λ
typed-smoothness = 光滑系数 L
typed-unknown = 未知
typed-renamed = { $name } 被读作 { $variable }。
typed-renamed-two = { $name } 被读作 { $variable }，{ $otherName } 被读作 { $otherVariable }。

series-optimum = 最优点
series-touch = 切点
series-before = 之前
series-after = 之后
series-seeds = 各次运行
series-seed = 第 { $seed } 次运行
series-iterates = { $method }，迭代点

summary-curve =
    { $course ->
        [level] { $name } 的起始值和最终值都是 { $to }。
        [falls] { $name } 从 { $from } 降到 { $to }。
       *[rises] { $name } 从 { $from } 升到 { $to }。
    }
summary-curve-with-dip =
    { $course ->
        [level] { $name } 的起始值和最终值都是 { $to }，在 { $at } 处最低，为 { $lowest }。
        [falls] { $name } 从 { $from } 降到 { $to }，在 { $at } 处最低，为 { $lowest }。
       *[rises] { $name } 从 { $from } 升到 { $to }，在 { $at } 处最低，为 { $lowest }。
    }
summary-distances =
    { $minima ->
        [1] 第 { $seed } 次运行到它的距离：{ $distances }。
       *[other] 第 { $seed } 次运行到 { $minima } 个等值最小点中最近一个的距离：{ $distances }。
    }
summary-place = { $name }：{ $place }。
summary-figure = { $title }，横轴为 { $xTitle }。
summary-chart = { $panel }图表。
summary-lost = 已丢失
summary-cloud = 对于 { $method }，点云的 90% 在距离 { $distance } 以内。
summary-landscape = 第 { $step } 步的地形图。起点位于 { $start }，{ $optimumName }位于 { $optimum }。
summary-slice = 截面从 { $from } 延伸到 { $to }。
summary-stage = 经过{ $stage }，到达 { $place }。
