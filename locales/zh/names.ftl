method-sgd = SGD
method-averaged-sgd = 平均 SGD
    .step-weighted = η 加权 SGD
    .t-weighted = t 加权 SGD
    .suffix = 后缀平均
method-epoch-gd = Epoch-GD
method-prox-sgd = Prox-SGD
    .averaged = 平均近端法
method-clipped-sgd = 裁剪 SGD
    .averaged = 裁剪平均
method-svrg = SVRG
method-gd = 梯度下降
method-forward-backward = 前向–后向法
method-gambler = 赌徒
    .stops = 会收手的赌徒
method-heavy-ball = 重球法
method-nesterov = Nesterov
method-adagrad = AdaGrad
method-rmsprop = RMSProp
method-adam = Adam
method-dropout-sgd = 带 dropout 的 SGD
    .gradient = 梯度 dropout
    .parameters = 参数 dropout
method-zero-order = 零阶 SGD
method-custom = 你的规则

name-with-settings = { $method }，{ $settings }
name-again = { $name }（{ $count }）
name-pin = 已固定：{ $settings }
name-other-function = 另一个函数
setting =
    { $field ->
        [step] η = { $value }
        [batch] 批量 { $value }
        [sampling]
            { $value ->
                [reshuffled] 随机重排
                [fresh] 全新样本
               *[replacement] 有放回
            }
        [average] 平均：{ $value }
        [mask] 丢弃{ $value }
        [lambda] λ = { $value }
        [relaxation] κ = { $value }
        [momentum] β = { $value }
        [decay] β = { $value }
        [beta1] β₁ = { $value }
        [beta2] β₂ = { $value }
        [epsilon] ε = { $value }
        [keep] p = { $value }
        [smoothing] h = { $value }
        [threshold] 阈值 { $value }
        [inner] m = { $value }
        [update] { $value }
        [start] 起点 { $value }
        [seed] 随机种子 { $value }
        [seeds] { $value } 次运行
        [noise-kind]
            { $value ->
                [none] 无噪声
                [gaussian] 高斯噪声
                [student-t] Student-t 噪声
                [sign] 抛硬币噪声
                [spikes] 罕见尖峰
               *[box] 均匀噪声
            }
        [noise-scale] 噪声 { $value }
        [noise-dof] 自由度 { $value }
        [noise-probability] 尖峰概率 { $value }
        [domain-radius] 半径 { $value }
        [domain-min] 矩形下角 { $value }
        [domain-max] 矩形上角 { $value }
        [domain-kind]
            { $value ->
                [ball] 圆盘上
                [box] 矩形上
               *[plane] 平面上
            }
        [penalty-l1] L1 = { $value }
        [penalty-l2] L2 = { $value }
        [objective-text] f = { $value }
        [objective-loss]
            { $value ->
                [logistic] 逻辑损失
                [hinge] 合页损失
               *[squared] 平方损失
            }
        [objective-knee] 转折点 { $value }
        [objective-lambda] λ = { $value }
        [objective-amplitude] 振幅 { $value }
        [objective-frequency] 频率 { $value }
        [objective-correlation] 相关系数 { $value }
        [objective-labelNoise] 标签噪声 { $value }
        [objective-dataSeed] 训练集 { $value }
       *[other] { $name } = { $value }
    }
setting-rule =
    { $rule ->
        [horizon] R/(M√T)
        [robbins-monro] R/(G√t)
        [weighted] 2/({ $lambda }(t+1))
       *[strongly-convex] 1/({ $lambda }t)
    }

code-keyword =
    .for = for
    .if = if
    .draw = 抽取
    .compute = 计算
    .compare = 比较
    .output = 输出
code-no-change = 这一次点没有移动。
code-start = 开始
    .note = 这一行只在第一步之前执行一次。w₁ 是起点。
code-steps = 下一步
    .note = t 记录步数。
code-step-size = 步长
    .note = 步长 η 按比例决定这一步走多远。
code-true-gradient = 真实梯度
    .note = 如果没有噪声，这一步的位移就是它的 −η 倍。
code-smooth-gradient = 真实梯度
    .note = f 是不含惩罚项的目标函数。惩罚项由近端步处理。
code-exact-gradient = 梯度
    .note = 梯度是精确的：没有噪声。
code-noise = 噪声
    .note = 每一步都抽取一个新的随机向量，其均值为 0。
code-sampled-gradient = 采样梯度
    .note = 方法只能看到真实梯度与噪声的这个和。
code-batch = 批量
    .note = 批量 B 包含随机选出的 b 个样本。
    .rows = 样本 { $rows }
    .many = { $size } 个样本
    .fresh = { $size } 个新样本
code-batch-gradient = 批量梯度
    .note = fᵢ 是样本 i 上的损失。方法只能看到这个批量上的梯度均值。
code-penalized-batch-gradient = 批量梯度
    .note = fᵢ 是样本 i 上的损失，h 是惩罚项。
code-unseen-gradient = 真实梯度
    .note = 这一行仅供比较：方法并不使用它。
code-unseen-noise = g 的误差
    .note = 这是 g 与真实梯度的差距。方法并不知道它。
code-mask = 掩码
    .note = m 的每个坐标以概率 p 取 1，否则取 0。
code-masked-parameters = 掩码后的权重
    .note = ⊙ 表示逐坐标相乘。梯度在 u 处计算，而不是在 w 处。
code-masked-gradient = 掩码后的梯度
    .note = ⊙ 表示逐坐标相乘。除以 p 是为了补偿被丢弃的坐标。
code-direction = 方向
    .note = u 的每个坐标都服从标准正态分布。
code-probe = 试探
    .note = 方法沿方向 u 试探 w 附近的一个点。
code-difference = 差分
    .note = 方法只能看到 F 的这两个值，看不到梯度。
code-estimate = 估计
    .note = 用方向 u 乘以 F 沿该方向的斜率，来代替梯度。
code-clip = 裁剪
    .note = 长度超过 τ 的梯度会被缩短到这个长度。因此任何一步都不会越出半径为 ητ 的圆。
    .circle = 最长的一步，ητ
code-snapshot = 快照
    .note = μ 是平均损失 f 在快照 z 处的精确梯度。在训练集上，计算它需要把所有样本遍历一遍。
code-step-number = 步的序号
    .note = t 记录所有轮的累计步数。
code-snapshot-correction = 校正
    .note = 这里减去同一批量在 z 处产生的误差。如果 w 接近 z，噪声就几乎全部抵消。
code-momentum = 动量
    .note = m 是迄今所有梯度的和，越早的梯度权重越小。
code-squares = 平方和
    .note = v 累加梯度的平方。平方、开方和除法都逐坐标进行。
code-first-moment = 梯度均值
    .note = m 是梯度的滑动平均，越早的梯度权重越小。
code-second-moment = 均方
    .note = v 是梯度平方的滑动平均。平方、开方和除法都逐坐标进行。
code-correction = 偏差校正
    .note = 从 0 开始的滑动平均起初偏小。这一行对此作出补偿。
code-step = 梯度步
    .note = 点沿 g 的反方向移动。
code-steered-step = 移动
    .note = 过去的梯度会改变这一步的方向和长度。
code-prox = 近端步
    .note = soft(w, a) 把每个坐标向 0 移动 a，到 0 即停。每个 μ 是一个惩罚项（L1 或 L2）的强度。
code-shrink = 近端步
    .note = 强度为 μ₂ 的 L2 惩罚项使点向 0 收缩。
code-projection = 投影
    .note = 点回到可行域中离它最近的位置。
code-relaxation-size = 松弛的大小
    .note = 你的公式给出这一步的比例 κ。
code-relaxation = 松弛
    .note = 方法朝 y 移动，但只走全程的 κ 倍。
code-average = 平均
    .note = 这里保存迄今所有点的平均。它每一步移动得越来越少。
code-t-weighted-average = 平均
    .note = 这里保存迄今所有点的加权平均，第 t 步的点权重为 t。
code-total-weight = 总权重
    .note = P 是迄今的步长之和。
code-step-weighted-average = 平均
    .note = 这里保存各点的加权平均，每个点以它的步长为权重。
code-left-out = 舍去的点
    .note = 前一半的点不计入平均。
code-suffix-average = 平均
    .note = 这是后一半各步的出发点的平均。
code-typed-counter = 步的序号
    .note = 在规则中，步的序号记作 k。
code-typed-step = 你的更新
    .note = 规则的这一行移动 w。
code-typed-memory = 你的记忆变量
    .note = 规则的这一行设定一个供下一步读取的值。它的初值为 0。
code-typed-value = 你的语句
    .note = 规则的这一行设定一个值，供这一步的其余部分使用。
code-typed-output = 你的输出
    .note = 图表度量的是这个点，而不是 w。
code-typed-average = 输出
    .note = 这是起点与这一步之前 output 的各个值按所选方式取的平均。图表显示它的间隙。
code-epochs = 下一轮
    .note = k 记录轮数。
code-epoch-length = 本轮长度
    .note = 每一轮的步数是上一轮的两倍。
code-epoch-step-size = 步长
    .note = 每一轮的步长是上一轮的一半。λ 是方法假定的强凸系数。
code-epoch-steps = 下一步
    .note = j 记录本轮的步数。
code-epoch-average = 本轮平均
    .note = 这里保存本轮迄今各点的平均。
code-restart = 重启
    .note = 本轮的平均成为输出 z，下一轮从那里开始。
code-curve = Bernstein 曲线
    .note = C 是下注 N 次之后 Bernstein 曲线的高度。
code-bets = 还在下注？
    .note = 累计收益一旦高于曲线，赌徒就再也不下注。
    .yes = 是
    .no = 否
code-bets-made = 下注次数
    .note = N 记录下注的次数。
code-winnings = 累计收益
    .note = w 从不移动，所以累计收益 S 就是各次公平赌局的简单相加。
code-output = 输出
    .note = 如果在此停止，这就是方法给出的答案。图表显示它的间隙。

field-scenario = 场景
field-version = 版本
field-start = 起点
field-steps = 步数 T
field-seeds = 运行次数
field-seed = 随机种子
field-delta = 失败概率 δ
field-constants = 常数
field-measure = 度量

field-objective = 函数
field-objective-kind = 函数的类型
field-hessian = Hessian 矩阵
field-center = 中心
field-linear = 斜率
field-objective-knee = 转折点
field-objective-lambda = 碗的曲率 λ
field-objective-amplitude = 波纹的振幅
field-objective-frequency = 波纹的频率
field-text = 公式
field-declared = 声明
field-declared-B = 最大梯度 B
field-declared-lambda = 强凸系数 λ
field-declared-L = 光滑系数 L

field-features = 特征
    .item = 第 { $item } 行的一个特征
field-targets = 目标值
    .item = 第 { $item } 行的目标值
field-loss = 损失
field-batch = 批量大小
field-sampling = 采样方式
field-columns = 列
field-columns-name = 列的名称
field-columns-origin = 列的原点
field-columns-unit = 列的单位
field-classes = 类别
field-axes = 坐标轴
field-truth = 真实权重向量
field-labelNoise = 标签噪声
field-correlation = 相关系数
field-n = 训练样本数 n
field-dataSeed = 数据的随机种子

field-noise = 噪声
field-noise-kind = 噪声
field-noise-scale = 噪声大小
field-probability = 尖峰概率
field-dof = 自由度

field-domain = 可行域
field-domain-kind = 可行域
field-radius = 半径
field-domain-min = 矩形的左下角
field-domain-max = 矩形的右上角
field-penalty = 惩罚项
field-l1 = L1 惩罚项
field-l2 = L2 惩罚项

field-methods = 方法
field-methods-kind = 方法
field-label = 方法的名称
field-methods-step = 步长 η
field-step-rule = 步长 η
field-step-formula = 步长调度
field-step-c = 步长
field-step-alpha = 衰减 α
field-step-shift = 步长的偏移量
field-step-factor = 步长的系数
field-lambda = 假定的 λ
field-average = 平均
    .uniform = 均匀
    .step-weighted = 按 η 加权
    .t-weighted = 按 t 加权
    .suffix = 后一半
field-relaxation = 松弛 κ
field-relaxation-formula = κ 的公式
field-relaxation-c = 松弛 κ
field-stops = 会收手的赌徒
field-update = 更新规则
field-momentum = 动量 β
field-beta1 = 动量 β₁
field-beta2 = 平方的记忆 β₂
field-decay = 平方的记忆 β
field-epsilon = ε
field-mask = 丢弃对象
    .gradient = 梯度
    .parameters = 参数
field-keep = 保留概率 p
field-threshold = 阈值 τ
field-inner = 每轮步数 m
field-smoothing = 试探长度 h

method-control-add = 添加方法…
method-control-no-noise = { $name }（无噪声）
method-control-remove = 移除 { $name }
method-control-duplicate = 复制并修改 { $name }
method-control-rename = { $name } 的名称
method-control-rename-hint = 输入你自己起的名称。清空后，方法会重新按其设置命名。
method-control-same-batch = 所有方法使用相同批量
method-control-step-size = 步长 c
method-control-horizon = R / (M√T)，常数
method-control-same-step = 所有方法使用相同步长
method-control-lambda = 假定的 λ（首步步长 1/λ）
method-control-own-lambda = 使用问题本身的 λ
method-control-average = 对迭代点取平均

optimum-on-edge = 最优点在边界上，因为 F 在外面更低。
optimum-lower-outside = F 在可行域之外有更低的值。
optimum-moved-by-penalty = 惩罚项移动了最优点。

question-speed = 有多快？
question-motion = 如何移动？
question-proof = 为何成立？
question-learning = 学到什么？

panel-convergence = 收敛
    .about = 间隙随时间的变化，以及它上方的界
panel-one-step = 单步
    .about = 把一步拆开来看
panel-side-by-side = 并排对比
    .about = 两种方法，各占一幅地形图
panel-proof = 证明各项
    .about = 为平均给出上界的三项
panel-martingale = 鞅
    .about = 噪声如何累积
panel-tail = 尾部
    .about = 有多少次运行远高于其余运行
panel-peeling = 剥离法
    .about = 随每次运行自适应的界
panel-sweep = 参数扫描
    .about = 多种步长下的结果
panel-steps = 步长
    .about = 步长及其累加和
panel-slice = 截面
    .about = 沿一条直线看 F，看出它是凸的
panel-valleys = 山谷
    .about = 最终落在各个山谷的运行所占的比例
panel-limit = 极限分布
    .about = 平均的点云，放大 √t 倍
panel-data = 数据
    .about = 样本与拟合的直线
panel-risk = 风险
    .about = 旧样本和新样本上的损失
panel-erm = ERM
    .about = 最佳拟合随样本数的变化
