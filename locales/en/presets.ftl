# The titles of the built-in problems, each with what to notice.

## Thumbnails

preset-slope = Slope
    .notice = The runs go downhill to a corner. Their mean gap ends just under the bound on it.
preset-wall = Wall
    .notice = The lowest point of F is outside the disc, so the runs end at its edge.
preset-bowl = Bowl
    .notice = The average lags behind SGD at first, and has caught up with it by the last step.
preset-valley = Valley
    .notice = The runs drop into the valley at once, and then move slowly along its floor.
preset-ramp = Ramp
    .notice = F falls evenly to the left, so every point of the left wall is an optimum.
preset-corner = Corner
    .notice = The optimum is in a corner, and the noise keeps pushing the runs out of it.
preset-cone = Cone
    .notice = F has sharp edges along the axes. Prox-SGD lands exactly on them, and SGD does not.
preset-lasso = Lasso
    .notice = The L1 penalty sets y to zero. Prox-SGD often lands exactly on that line.
preset-huber = Huber
    .notice = F is a bowl near the optimum and a cone further out, so its slope is limited.

## More examples

preset-tight-mean = Ramp: the expectation bound is nearly tight
    .notice = The mean gap ends just under the bound on it.
preset-tight-gauss = Ramp: Gaussian noise
    .notice = Gaussian noise has no largest value, but the bounds on most runs still hold.
preset-tight-weighted = Ramp: the step 0.5/√t, weighted by η
    .notice = The two averages weigh the same iterates differently, and have different bounds.
preset-tight-azuma = Ramp: the martingale comes close to Azuma’s bound
    .notice = The outermost paths come close to Azuma’s curve.
preset-bernstein-gap = Spikes: Bernstein’s bound is tighter than Azuma’s
    .notice = The noise is rarely large. Bernstein’s bound uses that, and Azuma’s does not.
preset-bernstein-sum = Spikes: both bounds on the martingale
    .notice = Azuma’s curve allows for a spike at every step, so it lies far above the paths.
preset-corner-averages = Corner: two averages at the rate 1/t
    .notice = Weighting late steps more removes the factor ln t from the bound.
preset-corner-suffix = Corner: the average of the last half
    .notice = This average leaves out the first half of the steps, and its bound falls like 1/t.
preset-corner-constant = Corner: a constant step, for all t at once
    .notice = The self-bounding curve holds for all steps at once, and still ends below Azuma’s.
preset-corner-epochs = Corner: Epoch-GD close to its bounds
    .notice = The mean gap falls in steps, like the bound on it, and ends about 3 times lower.
preset-epoch-crossover = Corner: Epoch-GD’s bounds become tighter than Azuma’s
    .notice = The gap falls once in each epoch. Compare the bounds early and late in the run.
preset-tight-distance = Bowl: the distance bound is nearly tight
    .notice = The mean squared distance stays close under its bound.
preset-tight-prox = Lasso: the bound for prox-SGD is tight
    .notice = The mean squared distance of prox-SGD follows its bound closely.
preset-tight-prox-average = Lasso: the average of prox-SGD
    .notice = The bound is about the average of the iterates of prox-SGD.
preset-worst-descent = Huber: the worst case of gradient descent
    .notice = With no noise at all, the gap still falls only as fast as its bound says.
preset-lipschitz-plane = Cone: Lipschitz on the whole plane
    .notice = The slope is limited everywhere, so the bound needs no bounded domain.
preset-zero-order = Cone: steps from function values alone
    .notice = Each step tries a random direction, and uses only two values of F.
preset-momentum = Valley: momentum
    .notice = With the same step size, heavy ball moves along the valley faster than SGD.
preset-ripples = Ripples: only the gradient falls
    .notice = F is not convex. The gradient becomes small, but in valleys that are not the deepest.
preset-ripple-valleys = Ripples: which valley does a run end in?
    .notice = With a larger step size, more runs cross the hills and reach the central valley.
preset-limit-cloud = Limit law: the cloud of averages
    .notice = One step size is 4 times the other, but both clouds settle into the same ellipse.
preset-limit-gap = Limit law: the mean gap
    .notice = The mean gap ends on its limit, the wide stripe. The dashed bound is far above it.
preset-lower-bound = Flat ramp: a lower bound
    .notice = The mean gap lies between two bounds. No step size brings it below the lower one.
preset-mirror-image = Flat ramp: beside its mirror image
    .notice = The ramps fall in opposite directions, but the noise is so large that many runs go the wrong way.
preset-clipping = Heavy tails: clipping
    .notice = A few enormous gradients give SGD a long tail of bad runs, and clipping removes it.
preset-tight-clipping = Ramp: the bounds of clipping
    .notice = The noise has no largest value, but the clipped average still has a bound for 95% of its runs.
preset-exact-mean = Plane: the exact mean, beside gradient descent
    .notice = Here theory gives the mean gap exactly. Gradient descent shows it without noise.

## Problems made of examples

preset-regression = Squared
    .notice = Each thin line is the fit of one run. They gather around the best fit.
preset-logistic = Logistic
    .notice = Each thin line is the boundary between the classes that one run has found.
preset-hinge = Hinge
    .notice = Only the points near the boundary or on its wrong side move it.
preset-early-stopping = Overfit
    .notice = The training risk keeps falling, but the test risk rises again.
preset-least-mean-squares = Fresh examples: 1/t with a constant step
    .notice = With fresh examples, the average keeps improving although the step is constant.
preset-regularized = Hinge with an L2 penalty, step 1/(μt)
    .notice = The L2 penalty makes F strongly convex, which gives a faster bound.
preset-mini-batch = Mini-batches against the full gradient
    .notice = A step on all examples is more exact, but costs 25 times as many gradients.
preset-svrg = SVRG against SGD and gradient descent
    .notice = Per gradient, SVRG overtakes both.
preset-dropout = Dropout minimizes a different objective
    .notice = Dropout ends at another point than SGD, because it minimizes another function.
preset-erm = ERM against one pass of SGD
    .notice = One pass of SGD is compared with the best fit to the same examples.

## Formulas

preset-rosenbrock = Rosenbrock
    .notice = The valley is narrow and curved, so each method needs thousands of steps.
preset-saddle = Saddle
    .notice = Gradient descent stops on the saddle. Noise pushes SGD off it.
preset-double-well = Wells
    .notice = Gradient descent stays in the nearer well. Noise carries some runs to the deeper one.
preset-plateau = Plateau
    .notice = The slope is tiny at the start. Adam rescales it, and leaves long before SGD does.
