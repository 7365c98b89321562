// The text that links of format 1 are compressed against, with the commonest words last.
// Changing one character breaks every link ever made. New fields work without being listed here.
export const DICTIONARY =
  '{"kind":"formula","text":"x^2 + y^2","declared":{"B":1,"lambda":1,"L":1}},"shelved":"' +
  '{"kind":"generated","loss":"logistic","truth":[1,-1],"labelNoise":0.1,"correlation":0,"n":100,"dataSeed":1,' +
  '"sampling":"reshuffled""fresh""hinge"{"kind":"data","features":[[0,0],[1,1]],"targets":[1,-1],' +
  '"loss":"squared","batch":1,"sampling":"replacement"},"noise":{"kind":"none"},"domain":{"kind":"plane"},' +
  '{"kind":"dropout-sgd","mask":"gradient""parameters","keep":0.5},{"kind":"zero-order","smoothing":0.1},' +
  '{"kind":"heavy-ball"{"kind":"nesterov","momentum":0.9},{"kind":"adagrad"{"kind":"rmsprop","decay":0.9,' +
  '{"kind":"adam","beta1":0.9,"beta2":0.999,"epsilon":1e-8},{"kind":"gd"{"kind":"forward-backward"' +
  '{"kind":"gambler"}{"kind":"huber","knee":1,{"kind":"sign"{"kind":"spikes","probability":0.02},' +
  '{"kind":"gaussian"{"kind":"student-t","dof":3},"domain":{"kind":"box","min":[-2,-2],"max":[2,2]},' +
  '"step":{"rule":"horizon""robbins-monro""strongly-convex","factor":1},"step-weighted""t-weighted""suffix"' +
  '"textbook","quantity":"distance2""gap","coin":"fair""jackpot""map","slice":{"from":[0,0],"to":[1,1],' +
  '"touch":0.4},"guides":true,"playing":true,"panels":["landscape","convergence","one-step","proof",' +
  '"martingale","tail","peeling","sweep","steps","slice","theorems"],"controls":["transport","problem",' +
  '"focus","step","alpha","rule","average","relaxation","noise","shape","domain","penalty","start",' +
  '"methods","delta","seeds","steps","constants"]}}' +
  '{"version":1,"scenario":{"version":1,"objective":{"kind":"quadratic","hessian":[[0.27,0.1],[0.1,0.42]],' +
  '"center":[1.6,-0.2],"linear":[0,0]},"noise":{"kind":"box","scale":[2,2]},"domain":{"kind":"ball",' +
  '"radius":1},"penalty":{"l1":0,"l2":0},"start":[-0.8,-0.5],"methods":[{"kind":"sgd","step":{"c":0.2,' +
  '"alpha":0.5,"shift":0}},{"kind":"averaged-sgd","step":{"c":0.2,"alpha":0.5,"shift":0},' +
  '"average":"uniform"},{"kind":"epoch-gd"},{"kind":"prox-sgd","step":{"c":0.2,"alpha":0.5,"shift":0},' +
  '"relaxation":0.5}],"steps":1000,"seeds":1024,"seed":1,"delta":0.05,"constants":"sharp"},' +
  '"view":{"panel":"convergence","focus":1,"added":[],"removed":[],"guides":false,"sweep":"size",' +
  '"playhead":1000,"playing":false,"panels":"all","controls":"all"}}';
