import LintelGraph
import LintelManifest
import LintelSupport
import LintelSymbols

/// Chooses the edges to cut so that no loop is left, and no module reaches one in its `never_depends_on`.
struct LoopBreaker {
  /// A loop or a forbidden chain, and how many findings report it.
  struct Chain {
    let modules: [Module]
    var findings: Int = 0

    var edges: [ModulePair] {
      zip(modules, modules.dropFirst()).map { ModulePair(from: $0, target: $1) }
    }

    var arrows: String { modules.map(\.name).joined(separator: " → ") }
  }

  private let builder: StepBuilder
  private var cut: Set<ModulePair>
  private var options: [ModulePair: EdgeAnalysis] = [:]
  /// For each edge that it has tried, the step that cuts that edge alone.
  private(set) var steps: [ModulePair: UntanglingStep] = [:]
  /// The edges that it has chosen.
  private(set) var analyses: [EdgeAnalysis] = []
  private(set) var chains: [Chain] = []

  /// - Parameter cut: The edges that the plan already cuts.
  init(builder: StepBuilder, cutting cut: Set<ModulePair>) {
    self.builder = builder
    self.cut = cut
  }

  private var graph: ModuleGraph { builder.analyzer.index.graph }

  mutating func breakAll(in tangle: Tangle) throws {
    for loop in tangle.loops { try breakChain(Chain(modules: loop, findings: 1)) }
    var examined: Set<Module> = []
    for loop in tangle.loops where tangle.includesHiddenLoops {
      // A finding shows one loop, though the modules that reach each other may have more.
      let related = graph.relatives(of: loop[0]).sorted(on: \.id)
      for module in related where examined.insert(module).inserted {
        while let other = shortestChain(from: module, to: module, skipping: cut) {
          try breakChain(Chain(modules: other))
        }
      }
    }
    for pair in tangle.forbiddenChains.keys.sortedByName() {
      var findings = tangle.forbiddenChains[pair] ?? 0
      var skipped: Set<ModulePair> = []
      while let modules = shortestChain(from: pair.from, to: pair.target, skipping: skipped) {
        try breakChain(Chain(modules: modules, findings: findings))
        findings = 0
        skipped = cut
      }
    }
  }

  private mutating func breakChain(_ chain: Chain) throws {
    chains.append(chain)
    guard cut.isDisjoint(with: chain.edges) else { return }
    for edge in chain.edges where options[edge] == nil {
      options[edge] = try EdgeAnalysis(of: edge, forbidden: nil, analyzer: builder.analyzer)
    }
    var tried: [(analysis: EdgeAnalysis, step: UntanglingStep)] = []
    // A step takes a dry run, so the edges that need the least are tried first, until one has a command.
    for analysis in chain.edges.compactMap({ options[$0] }).sorted(on: \.filesToMove) {
      let isBeaten = tried.contains { $0.step.command != nil && $0.analysis.filesToMove < analysis.filesToMove }
      if isBeaten { break }
      let step = try steps[analysis.edge] ?? builder.step(for: analysis)
      steps[analysis.edge] = step
      tried.append((analysis, step))
    }
    let cheapest = tried.min { UntanglingStep.isCheaper($0.step, $1.step) }
    guard let analysis = cheapest?.analysis else { return }
    cut.insert(analysis.edge)
    analyses.append(analysis)
  }

  /// The modules of a shortest chain of one edge or more, with both ends. Test modules are in no loop.
  private func shortestChain(
    from start: Module, to end: Module, skipping skipped: Set<ModulePair>
  ) -> [Module]? {
    var previous: [Module: Module] = [:]
    var queue: ArraySlice<Module> = [start]
    while let module = queue.popFirst() {
      if start === end, module.type == .test { continue }
      for next in graph.edges[module.id].map(\.target) where previous[next] == nil {
        if next === module.partOf { continue }
        if skipped.contains(ModulePair(from: module, target: next)) { continue }
        if next === end {
          let backwards = sequence(first: module) { $0 === start ? nil : previous[$0] }
          return backwards.reversed() + [end]
        }
        previous[next] = module
        queue.append(next)
      }
    }
    return nil
  }
}

extension EdgeAnalysis {
  fileprivate var filesToMove: Int { isTooLarge ? .max : closure.files.count }
}
