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

    var edges: [ModulePair] { zip(modules, modules.dropFirst()).map { ModulePair(from: $0, target: $1) } }
    var arrows: String { modules.map(\.name).joined(separator: " → ") }
  }

  private let maker: StepBuilder
  private var cut: Set<ModulePair>
  private var options: [ModulePair: (study: EdgeAnalysis, step: UntanglingStep)] = [:]
  /// The edges that it has chosen.
  private(set) var studies: [EdgeAnalysis] = []
  private(set) var chains: [Chain] = []

  /// - Parameter cut: The edges that go in any case.
  init(maker: StepBuilder, cutting cut: Set<ModulePair>) {
    self.maker = maker
    self.cut = cut
  }

  private var graph: ModuleGraph { maker.analyzer.index.graph }

  mutating func breakAll(in tangle: Tangle) throws {
    for loop in tangle.loops { try breakChain(Chain(modules: loop, findings: 1)) }
    var examined: Set<Module> = []
    for loop in tangle.loops where tangle.includesHiddenLoops {
      // A finding shows one loop, though the modules that reach each other may have more.
      for module in graph.relatives(of: loop[0]).sorted(on: \.id) where examined.insert(module).inserted {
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
      let study = try EdgeAnalysis(of: edge, forbidden: nil, analyzer: maker.analyzer)
      options[edge] = (study, try maker.step(for: study))
    }
    let cheapest = chain.edges.compactMap { options[$0] }.min { UntanglingStep.isCheaper($0.step, $1.step) }
    guard let study = cheapest?.study else { return }
    cut.insert(study.edge)
    studies.append(study)
  }

  /// The modules of a shortest chain of one edge or more, with both ends. Test modules are in no loop.
  private func shortestChain(from start: Module, to end: Module, skipping skipped: Set<ModulePair>) -> [Module]? {
    var previous: [Module: Module] = [:]
    var queue: ArraySlice<Module> = [start]
    while let module = queue.popFirst() {
      for next in graph.edges[module.id].map(\.target) where previous[next] == nil {
        guard !skipped.contains(ModulePair(from: module, target: next)), start !== end || module.type != .test else {
          continue
        }
        if next === end {
          return sequence(first: module) { $0 === start ? nil : previous[$0] }.reversed() + [end]
        }
        previous[next] = module
        queue.append(next)
      }
    }
    return nil
  }
}
