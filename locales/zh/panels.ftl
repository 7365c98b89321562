axis-step = 步数 t
axis-gradients = 已用梯度数
curve-seed = 第 { $seed } 次运行
band-of = { $name }，90%
chart-range = { $low } 至 { $high }
chart-reading = { $name }：{ $value }

convergence-bound-of = { $method } 的界
convergence-bands = 中位数，以及 50% 和 90% 区间带。
convergence-one-run = 每种方法各运行一次。
convergence-not-random = 中位数。{ $method } 没有任何随机性。
convergence-lower-bound = 下界针对的是均值：中位数或单次运行可以低于它。
band-90 = 90% 的运行
band-50 = 50% 的运行
curve-mean = 均值
curve-pinned = 已固定
axis-gap = 间隙  F(w) − F(w*)
axis-distance = 距离平方  |w − w*|²
axis-stationarity = |F′(w)|² 的平均
axis-mean-gap = 间隙均值
curve-goal = 目标
curve-goal-at = 目标：{ $value }
curve-quantile = { $level } 分位数
curve-epoch-ends = { $method }，各轮末
axis-variance = 方差  |g − F′(w)|² 的均值
curve-variance = { $method }，方差
linear-rate-in-steps = 每 { $time } 步，均值降为原来的 1/10。
linear-rate-in-gradients = 每用 { $time } 个梯度，均值降为原来的 1/10。
axis-zeros = 有坐标恰为 0 的运行（%）
curve-before-relaxing = 松弛前
curve-after-relaxing = 松弛后
slope-guide = 斜率 { $slope }
slope-of-mean =
    { $theory ->
        [rate] 均值的斜率：{ $slope }；理论上长期为 { $rate } 或更快。
        [floor] 均值的斜率：{ $slope }；理论允许曲线停在某个下限。
        [slope] 均值的斜率：{ $slope }；理论上长期为 { $rate } 或更陡。
       *[none] 均值的斜率：{ $slope }。
    }
slope-of-run =
    { $theory ->
        [rate] 它的斜率：{ $slope }；理论上长期为 { $rate } 或更快。
        [floor] 它的斜率：{ $slope }；理论允许曲线停在某个下限。
        [slope] 它的斜率：{ $slope }；理论上长期为 { $rate } 或更陡。
       *[none] 它的斜率：{ $slope }。
    }

proof-distance = 距离项
proof-step-size = 步长项
proof-martingale = 鞅项
proof-sum = 三项之和
proof-gap = 实际间隙
proof-title = { $seed }的证明各项，带符号对数刻度
proof-needs = 这个证明要求当前方法是平均 SGD，且已知函数是凸的。
proof-claim = 平均的间隙从不超过三项之和。
proof-numbers = 间隙 { $gap } ≤ 距离 { $distance } + 步长 { $step } { $sign } 鞅 { $martingale }。

axis-winnings = 累计收益  Sₜ
axis-martingale = 鞅  Sₜ = −Σ ⟨噪声, w − w*⟩
axis-signed-log = { $title }，带符号对数刻度
martingale-paths = 几条轨迹和 90% 区间带。
martingale-one-path = 一次运行的轨迹。
martingale-stops = 赌徒停止下注后，轨迹就变成水平的。
martingale-biased = 这种方法的 g 是有偏的。它的噪声包含这一偏差，所以这个和不是真正的鞅。
martingale-click = 点击一条即可跟踪它。
martingale-envelopes = 包络假定每一步都处在最大距离 ρ 处。

tail-title = 超过阈值的运行比例及其 95% 置信带
tail-threshold = 阈值
curve-seeds = 各次运行
tail-gap = 间隙
tail-band = 95% 置信带
tail-exact = 精确值
tail-share = 超过的比例
tail-take-a-step = 前进一步，看看各次运行如何散开。
tail-above = { $seeds } 次运行中有 { $above } 次高于 { $threshold }，即 δ = { $delta } 对应的阈值。
tail-drag = 可以拖动它。
tail-histogram = 第 { $step } 步时的各次运行

peeling-title = 鞅  Sₜ，带符号对数刻度
peeling-freedman = Freedman
peeling-envelope = √Q 包络
peeling-take-a-step = 前进一步，即可画出各次运行。
peeling-all-seeds = 每次运行一个点。
peeling-first-seeds = { $seeds } 次运行中的前 { $shown } 次。
peeling-shells = Qₜ 是随机的，所以 { $shells } 层中的每一层都有自己的阈值，并分得 δ 的一份。
peeling-withheld = 分层不适用；原因见下方卡片。

sweep-exact-of = { $method }，精确均值
sweep-bound-of = { $method }，界
sweep-bound = 界
axis-horizon = 总步数 T
axis-step-size = 步长 c
sweep-title = 最后一步之后的间隙均值
sweep-now = 当前
sweep-best = 最佳
sweep-map-title = 衰减 α；颜色表示最终间隙的中位数
sweep-median = 间隙中位数
axis-decay = 衰减 α
sweep-slopes = { $method } 的斜率：{ $slope }；它的界的斜率：{ $bound }。
sweep-slope = { $method } 的斜率：{ $slope }。
sweep-size =
    { $seeds ->
        [1] { $steps } 步，α = { $alpha }。
       *[other] { $steps } 步，α = { $alpha }，各运行 { $seeds } 次，90% 区间带。
    }
sweep-size-typed =
    { $seeds ->
        [1] { $steps } 步，使用你的步长调度。
       *[other] { $steps } 步，使用你的步长调度，各运行 { $seeds } 次，90% 区间带。
    }
sweep-horizon-typed = 你的步长调度，其中 c = { $c }/√T。
sweep-map-typed = 热图尝试的是步长 c/k^α，而不是你的步长调度。
sweep-theory = 虚线为理论值。
sweep-map =
    { $seeds ->
        [1] { $method }，{ $steps } 步。
       *[other] { $method }，{ $steps } 步，各运行 { $seeds } 次。
    }
sweep-horizon = 常数步长 { $c }/√T。
sweep-of-threshold = 阈值小会使梯度有偏，阈值大则会放过很长的步。
    .axis = 阈值 τ
sweep-lost = 被舍入误差主导的运行未计入。
sweep-click = 点击即可载入。

steps-converges = { $sum } 收敛
steps-diverges = { $sum } 发散
steps-curve = 步长 η
steps-title = 步长及其累加和
steps-converging = Ση 发散，所以方法能够到达最优点；Ση² 收敛，所以噪声会逐渐消失。
steps-too-long = Ση 发散，所以方法能够到达最优点；但 Ση² 也发散，不符合 Robbins 和 Monro 的条件。
steps-typed = Ση 表示方法在这次运行中能走多远，Ση² 表示它引入了多少噪声。
steps-too-short = Ση 收敛，所以方法只能走有限的距离，可能还没到最优点就停滞了。
epochs-epoch = 轮
epochs-length = 长度
epochs-step-size = 步长
epochs-gap = 间隙均值
epochs-bound = 理论保证

slice-chord = 弦
slice-tangent = 切线
slice-parabola = λ-抛物线
slice-share = 从 A 到 B 的路程比例
slice-title = 沿直线的 F − F(w*)
slice-no-lambda = 没有大于 0 的 λ，就没有抛物线。
slice-lambda = λ = { $lambda }。
slice-drag = 可在地形图上拖动 A 和 B，或在这里拖动切点。

valleys-title = 最后一步之后落在各类山谷中的运行（%）
valleys-hills-0 = 中央山谷
valleys-hills-1 = 隔 1 座山丘
valleys-hills-2 = 隔 2 座山丘
valleys-hills-3 = 更远
valleys-now = 在第 { $step } 步，{ $share } 的运行位于中央山谷。
valleys-best = 当 c = { $c } 时，{ $share } 最终落在那里。
valleys-trials =
    { $seeds ->
        [1] 图中每个步长各运行一次。
       *[other] 图中每个步长各运行 { $seeds } 次。
    }
valleys-click = 点击即可载入其中一个。
valleys-no-step-size = { $method } 没有可调的步长 c。

limit-x = √t × (平均的 x − x*)
limit-y = √t × (平均的 y − y*)
limit-ellipse = 极限下的 90%
limit-inside = { $method }：{ $seeds } 次运行中有 { $inside } 次（{ $share }）在椭圆内。
limit-take-a-step = 前进一步，即可画出各次运行。
limit-withheld = 没有椭圆；原因见下方卡片。
limit-needs = 这个面板要求当前方法是平均 SGD，且使用均匀平均。

data-examples = 样本
data-hollows = { $class }，空心点
data-best-fit = 最佳拟合
data-batch = 批量
data-equation = 最佳拟合：{ $equation }。
data-accuracy = 它对 { $share } 的行分类正确。
data-sample = 从 { $points } 个点中抽出的一部分，以及 { $seeds } 次运行的拟合结果。
data-points =
    { $points ->
        [1] 1 个点，以及 { $seeds } 次运行的拟合结果。
       *[other] { $points } 个点，以及 { $seeds } 次运行的拟合结果。
    }
data-halo = 光晕标出这一步用到的每个样本。
data-trend = 在 { $first } 的每个取值处，这些直线使用 { $second } 的典型值。
data-origin = 只有两个权重时，每条分界线都经过十字标记。
data-not-editable = 表格有 2 至 { $rows } 行时才能编辑数据点。
data-feature-1 = 特征 1
data-feature-2 = 特征 2
data-target = 目标值
data-negative = 类别 −1
data-positive = 类别 +1
data-key-dots = （● { $positive }，○ { $negative }）
data-key-signs = （+1 为 { $positive }，−1 为 { $negative }）
data-log-odds = 对数几率({ $class }) = { $sum }
data-score = 得分({ $class }) = { $sum }

risk-training = 训练风险
risk-test = 测试风险
risk-title = { $method } 的平均损失
risk-best-stop = 最佳停止点：第 { $step } 步
risk-lowest = 测试风险在第 { $step } 步最低，为 { $risk }。继续训练就是在拟合噪声。
risk-no-test = 表格数据没有已知的分布，所以没有测试风险。
risk-bands = 测试风险是该分布下的期望损失。图中为均值及 90% 区间带。
risk-meaning = 测试风险是该分布下的期望损失。

erm-drawing = 正在抽取数据集…
erm-quantile = 在 { $sets } 个数据集上测得 { $measured }；理论给出的精确值为 { $exact }。
erm-claim-mean = ERM 超额风险的均值 { $relation }
erm-claim-quantile = ERM 超额风险的 { $level } 分位数 { $relation }
erm-sgd = 单遍 SGD
erm-erm = ERM
erm-optimism-title = 测试风险减训练风险，均值
erm-title = 超额风险，均值
axis-sample-size = 样本量 n
erm-own = 当前分布；{ $sets } 个数据集，90% 区间带。
erm-linear = 圆盘上的线性损失；{ $sets } 个数据集，90% 区间带。
erm-strongly-convex = 强凸损失；{ $sets } 个数据集，90% 区间带。
erm-power = 损失 ¾|w|^(4/3) − ⟨ξ, w⟩；{ $sets } 个数据集，90% 区间带。
erm-optimism = 均值为零的线性损失；{ $sets } 个数据集，90% 区间带。
erm-realizable = 无噪声的最小二乘；{ $sets } 个数据集，90% 区间带。
erm-slope = ERM 的斜率：{ $slope }。
erm-unsolved = 直到 n = { $n }，都有一些数据集没有最小点。

card-take-a-step = 前进一步即可检验它。
card-fair-bets = 公平赌局
card-bounded-stakes = 赌注有界
card-exact-unknown = 迭代点走得太远，16 位有效数字不足以计算精确均值。
card-digits-lost = 未作检验，因为各次运行在第 { $step } 步丢失了有效数字。
card-allows-none = 0 次
card-ever =
    { $seeds } 次运行中有 { $ever } 次曾越过它；定理允许 { $allowed }。目前有 { $now } 次{ $side ->
        [outside] 在它之外
       *[above] 高于它
    }。
card-one-run = 界为 { $bound }。{ $verdict }。
card-now =
    { $seeds } 次运行中有 { $now } 次{ $side ->
        [outside] 在它之外
       *[above] 高于它
    }；定理允许 { $allowed }。
card-crossed = 有 { $ever } 次运行曾越过它；定理对此不作任何保证。
card-chance = 当前的精确概率：{ $chance }。
card-few-seeds =
    { $seeds ->
        [1] 未作检验，因为一次运行得不出均值。
       *[other] 未作检验，因为 { $seeds } 次运行太少，不足以估计均值。
    }
card-exact-is = 精确均值为 { $value }。
card-bound-is = 界为 { $value }。
card-lower-is = 下界为 { $value }。
card-limit-is = 极限为 { $value }。
card-estimate = { $mean } ± { $error }
card-unreliable = { $mean } ± { $error }（不可靠：重尾）
card-mean-exact = 均值为 { $mean }；理论给出的精确值为 { $bound }。
card-mean-ratio = 均值为 { $mean }；界为 { $bound }，是均值的 { $ratio } 倍。
card-mean-below = 均值为 { $mean }；界为 { $bound }。
card-mean-meets = 均值为 { $mean }；在测量误差范围内与界 { $bound } 相等。
card-mean-above = 均值为 { $mean }；这次抽样的结果高于界 { $bound }。
card-lower-ratio = 均值为 { $mean }，是下界 { $bound } 的 { $ratio } 倍。
card-lower-far = 均值为 { $mean }，远高于下界 { $bound }。
card-lower-meets = 均值为 { $mean }；在测量误差范围内与下界 { $bound } 相等。
card-lower-below = 均值为 { $mean }；这次抽样的结果低于下界 { $bound }。
card-limit = 均值为 { $mean }，是极限 { $limit } 的 { $ratio } 倍。
card-stationarity = 梯度²
card-distance = 距离²
card-claim-exact = { $subject }的均值 =
card-claim-mean = { $subject }的均值 ≤
card-claim-lower = { $subject }的均值 ≥
card-claim-limit = t 很大时：{ $subject }的均值 ≈
card-claim-sure = 恒有：{ $subject } ≤
card-claim-point = 在每个 t，以至少 { $level } 的概率：{ $subject } ≤
card-claim-path = 以至少 { $level } 的概率对所有 t：{ $subject } ≤
card-empty =
    { $subject ->
        [distance2] 界 { $bound } 高于可行域内的最大距离平方 { $largest }。
       *[gap] 界 { $bound } 高于可行域内的最大间隙 { $largest }。
    }所以它是对的，但还没有提供任何信息。
card-empty-until = 它到第 { $step } 步才开始提供信息。
card-empty-until-later = 沿用同样的步长，它要到第 { $step } 步才开始提供信息，那时本次运行已经结束。
card-empty-still = 到第 { $step } 步它仍未提供任何信息。
ceiling-gap = 高于所有可能的间隙
ceiling-distance = 高于所有可能的距离²

summary-withheld = 不适用：{ $reason }
summary-refuted = 有一项声明不成立
summary-no-step = 前进一步即可检验
summary-unknown = 数值过大，无法计算
summary-digits-lost = 未检验：运行丢失了有效数字
summary-few-seeds = 未检验：运行次数太少
summary-empty = 成立，但尚无信息量
summary-ratio =
    { $subject ->
        [gap] 间隙均值的 { $ratio } 倍
        [distance2] 距离²均值的 { $ratio } 倍
        [stationarity] 梯度²均值的 { $ratio } 倍
       *[other] 实测均值的 { $ratio } 倍
    }
summary-matches = 与实测均值相符
summary-differs = 与实测均值不符
summary-below = 实测均值不高于它
summary-meets = 实测均值与它持平
summary-above = 实测均值高于它
summary-lower-ratio = 间隙均值是它的 { $ratio } 倍
summary-lower-far = 间隙均值远高于它
summary-lower-below = 实测均值低于它
summary-limit = 间隙均值是极限的 { $ratio } 倍
summary-now =
    { $side ->
        [outside] { $seeds } 次运行中 { $now } 次在它之外
       *[above] { $seeds } 次运行中 { $now } 次高于它
    }
summary-ever = { $seeds } 次运行中 { $ever } 次曾越过它
summary-run-holds = 这次运行满足它
summary-run-fails = 这次运行不满足它
summary-quantile = 实测 { $measured }，理论 { $exact }

meaning-subject =
    { $subject ->
        [distance2] 到最优点的距离平方
        [stationarity] 梯度平方（以步长为权重对各步取平均）
        [compensated] Sₜ − λQₜ/2
        [martingale]
            { $sides ->
                [upper] 噪声之和（Sₜ）
               *[both] 噪声之和的绝对值（|Sₜ|）
            }
       *[gap] 间隙
    }
meaning-exact = 这不是界，而是精确值。它是{ $subject }在所有可能的运行上的均值。
meaning-mean = { $subject }在所有可能的运行上的均值不超过这个界。单次运行可以高于它。
meaning-lower = 这是一个下界。{ $subject }在所有可能的运行上的均值至少有这么高。单次运行可以低于它。
meaning-limit = 这不是界，而是极限。随着 t 增大，{ $subject }的均值与这个值之比趋于 1。在任何一步，均值都既可能高于它，也可能低于它。
meaning-sure = 这里没有任何随机性，所以{ $subject }在每一步都不超过这个界。
meaning-point = 任取一步，在所有可能的运行中，至少有 { $level } 的运行在这一步满足：{ $subject }不超过这个界。
meaning-path = 在所有可能的运行中，至少有 { $level } 的运行满足：{ $subject }在所有步都不超过这个界。
meaning-azuma = 它来自 Azuma 不等式，该不等式只用到一步的噪声可能达到的最大幅度。
meaning-bernstein = 它来自 Bernstein 不等式，该不等式既用到噪声的最大幅度，也用到噪声的方差。
meaning-gauss = 它利用了高斯噪声之和极少取大值这一事实。
meaning-freedman = 它来自 Bernstein 不等式的 Freedman 形式，该形式用到运行过程中噪声的方差。
meaning-erm-exact = 这不是界，而是精确值。它是曲线所表示的量在所有大小为 n 的可能数据集上的均值。
meaning-erm-mean = 超额风险在所有大小为 n 的可能数据集上的均值不超过这个界。单个数据集可以高于它。
meaning-erm-quantile = 在所有大小为 n 的可能数据集中，有 { $level } 的超额风险不超过这个值。

optimum-numerical = 最优点（数值解）
optimum-expected = 期望风险最小点
optimum-training = 训练风险最小点
optimum-exact = 最优点
optimum-dropout = dropout 的最小点
