chain-jensen = Jensen 不等式
    .label = Jensen
chain-convexity = 凸性
    .label = 凸性
chain-projection = 投影
    .label = 投影
chain-telescope = 裂项相消
    .label = 裂项相消
chain-restart = 重启
    .label = 重启
chain-gradients = 最大梯度
    .label = 最大梯度
chain-shells = 剥离法
    .label = 剥离法
chain-noise = 噪声的界
    .label = 噪声
chain-relaxation = 松弛
    .label = 松弛
chain-prox = 近端步
    .label = 近端步
chain-contraction = 压缩
    .label = 压缩
chain-clipped-length = 裁剪后梯度的界
    .label = 裁剪后长度
chain-reduced-variance = 方差的界
    .label = 方差
chain-one-epoch = 单轮的界
    .label = 单轮
chain-above-tangent = 强凸性
    .label = 强凸性
chain-markov = Markov 不等式
    .label = Markov
chain-hoeffding = Hoeffding 引理
    .label = Hoeffding
chain-best = 最佳的 θ
    .label = 最佳 θ
chain-second-moment = 梯度的界 M
chain-bias = 偏差的界
chain-tail-bound = 尾部界
chain-induction = 归纳
chain-label-bound = 界
chain-label-factor = { $name } { $factor }×

chain-measured-mean =
    { $subject ->
        [distance2] 距离平方的均值
       *[gap] 间隙均值
    }
    .label =
        { $subject ->
            [distance2] 距离²均值
           *[gap] 间隙均值
        }
chain-measured-quantile = 间隙的 { $level } 分位数
    .label = { $level } 分位数
chain-measured-seed =
    { $subject ->
        [distance2] 第 { $seed } 次运行的距离平方
       *[gap] 第 { $seed } 次运行的间隙
    }
    .label = 第 { $seed } 次运行
chain-measured-exact = 精确概率
    .label = 精确概率

chain-statistic-mean =
    { $seeds ->
        [1] 每个值都是唯一一次运行在第 { $t } 步的值。
       *[other] 每个值都是 { $seeds } 次运行在第 { $t } 步的均值。
    }
chain-statistic-quantile =
    { $seeds ->
        [1] 每个值都是唯一一次运行在第 { $t } 步的值。
       *[other] 每个值都是 { $seeds } 次运行在第 { $t } 步的 { $level } 分位数。
    }
chain-statistic-seed = 每个值都是第 { $seed } 次运行在第 { $t } 步的值。
chain-statistic-exact = 每个值都是 t = { $t }、x = { $x } 时的精确值。
chain-epoch = 这些行针对第 { $epoch } 轮，即最近结束的一轮。
chain-no-epoch = 还没有任何一轮结束，所以只有第一行和最后一行有数值。

chain-ratio = 界是{ $measured }的 { $ratio } 倍。
chain-ratio-split = 界是{ $measured }的 { $ratio } 倍：{ $costs }。
chain-first-cost = “{ $name }”带来因子 { $factor }
chain-next-cost = “{ $name }”带来 { $factor }
chain-list = { $earlier }，{ $next }
chain-list-end = { $earlier }，{ $last }
chain-rest-costs = 其余各行合计带来因子 { $factor }。
chain-rest-gains = 其余各行合计使它除以 { $factor }。
chain-falls-in-mean = 只在均值意义下成立的一行，在一次抽样中可能低于前一行。
chain-falls-by-chance = 只以高概率成立的一行，在一次抽样中可能低于前一行。
chain-zero = 界为 { $bound }，而{ $measured }为 0，所以没有需要解释的因子。
chain-no-ratio = 没有需要解释的因子，因为这里的界或{ $measured }不是正数。
chain-withheld = 这个界不适用，所以它的证明只有前几行有数值。
chain-sharper = 这里更紧的界：{ $theorem }
chain-sharper-after = { $remedy }，可得到更紧的界：{ $theorem }

chain-title-gap = 证明的各行，从间隙到界
chain-title-distance = 证明的各行，从距离²到界
chain-title-coin = 至少赢得 x 的概率及其上界
chain-axis-theta = θ
chain-chosen-theta = 所选的 θ
