proof-view-open = 显示证明
proof-view-tab = 证明
    .about = 一个界的逐行证明，以及它为什么松
proof-view-short = 各行
proof-view-title = 证明：{ $name }
proof-view-close = 关闭证明
proof-view-why-loose = 为什么这么松？
proof-view-ladder = 证明的各行
proof-view-assumptions = 假设
proof-view-used = 这一行用到了它。
proof-view-lines = 证明的各行
proof-view-factor = 这个值除以前一个值
proof-view-stops = 证明到此中断。
proof-view-tight = 转到它最紧的示例
proof-view-theta = θ = { $value }。最佳的 θ 是 { $best }。
proof-view-values-of = 数值取自
proof-view-all-seeds = 所有运行
proof-view-seed = 第 { $seed } 次运行
proof-view-back = 上一行
proof-view-next = 下一行
proof-view-cited = 这是该行所引用的 { $id } 的证明。
proof-view-return = 返回

proof-view-bibliography = 参考文献

proof-picture-iterates = 迭代点
proof-picture-average = 它们的平均
proof-picture-middle = 它们的中点
proof-picture-chord-title = 在两个迭代点之间，F 位于弦的下方。
proof-picture-mean-of-values = F 的平均
proof-picture-value-of-mean = 平均处的 F
proof-picture-iterate = 迭代点
proof-picture-downhill = −梯度
proof-picture-tangent-title = 从迭代点到最优点，F 位于切线的上方。
proof-picture-tangent = 切线
proof-picture-before = 投影前：距离 { $distance }
proof-picture-after = 投影后：距离 { $distance }
proof-picture-unmoved = 在可行域内：距离 { $distance }
proof-picture-telescope-title = 步长为常数时，中间的每个距离平方都会消去。

export-proof = 证明
export-proof-hint = 其公式的 TeX 代码及数值
export-proof-value = 第 { $step } 步的值：{ $value }
key-proof = 已打开的证明的上一行或下一行
