import LintelManifest
import LintelSupport

/// A committed app in the scratch folder, with the two policies that its commands are timed under.
struct TimedApp {
  let lintel: String
  let checkout: Checkout
  /// The committed modules.yaml, which allows the app's imports.
  let usualPolicy: String
  /// A modules.yaml that forbids many of them.
  let failingPolicy: String

  var root: String { checkout.root }

  /// A command of `lintel` on this app, under the usual policy.
  ///
  /// - Parameter proof: Words that its output has only if it did its job.
  func command(_ arguments: [String], named name: String? = nil, proof: String) -> TimedCommand {
    TimedCommand(
      name: name ?? arguments.joined(separator: " "),
      command: [lintel] + arguments + ["--root", root],
      manifest: usualPolicy,
      proof: proof)
  }

  /// The usual policy, with these opt-in rules in every kind.
  func policy(withRules ids: [String]) throws -> String {
    let rules = "rules: [\(ids.joined(separator: ", "))]"
    // `lintel init` writes a kind either on one line or as a block, so the rules are added to both forms.
    let policy = usualPolicy.replacing("{may_depend_on", with: "{\(rules), may_depend_on")
      .replacing("\n    may_depend_on", with: "\n    \(rules)\n    may_depend_on")
    guard policy != usualPolicy else {
      throw Failure(
        "the benchmark finds no kind to add rules to",
        remedy: "Make it follow the way that 'lintel init' writes kinds.")
    }
    return policy
  }
}

extension TimedApp {
  /// A copy of a repository. Its usual policy is what `lintel init` writes.
  ///
  /// The failing policy makes a feature of every library, so no library may import another. If none does, the apps may
  /// not import them either.
  init(copying path: String, to root: String, lintel: String) throws {
    guard let original = Files.realPath(path) else {
      throw Failure("there is no folder \(path)", remedy: "Name a Swift repository.")
    }
    let checkout = try Checkout.copy(original, to: root)
    try Files.deleteIfPresent(Path.join(root, Manifest.baselineFileName))

    func forbidsAnImport(_ policy: String) throws -> Bool {
      let command = [lintel, "check", "--root", root]
      let check = TimedCommand(name: "check", command: command, manifest: policy, statuses: [0, 1])
      return try check.run(in: root).output.mentions("[forbidden-import]")
    }

    let betweenLibraries = try Self.adopt(root, options: ["--feature", "*"], lintel: lintel)
    let fromAppsToo = betweenLibraries.replacing("[app, feature,", with: "[app,")
    guard let failing = try [betweenLibraries, fromAppsToo].first(where: forbidsAnImport) else {
      throw Failure(
        "no module of \(path) imports another, so there is no edge to forbid",
        remedy: "Name a repository that has an app and a library.")
    }
    let usual = try Self.adopt(root, options: [], lintel: lintel)
    try checkout.commitEverything()
    self.init(lintel: lintel, checkout: checkout, usualPolicy: usual, failingPolicy: failing)
  }

  /// Replaces a repository's modules.yaml with what `lintel init` writes, and returns that.
  static func adopt(_ root: String, options: [String], lintel: String) throws -> String {
    try Files.deleteIfPresent(Path.join(root, Manifest.fileName))
    let command = [lintel, "init", "--root", root] + options
    try TimedCommand(name: "init", command: command).run(in: root)
    return try TextFile(reading: Manifest.fileName, in: root).text
  }
}
