import LintelSupport

/// A package that dpkg has installed on this machine.
struct DebianPackage {
  private static let format: String = ["Package", "Version", "Architecture", "source:Package", "source:Version"]
    .map { "${\($0)}" }.joined(separator: " ")

  /// The `ID` and `VERSION_ID` of this machine's distribution. Debian's testing release has only a code name.
  private static let distribution: (vendor: String, release: String?) = {
    let lines = (try? TextFile(reading: "/etc/os-release", in: ""))?.text.lines ?? []
    let value = { (key: String) -> String? in
      let line = lines.first { $0.hasPrefix(key + "=") }
      return line.map { String($0.dropFirst(key.count + 1)).filter { $0 != "\"" && $0 != "'" } }
    }
    return (value("ID") ?? "debian", value("VERSION_ID") ?? value("VERSION_CODENAME"))
  }()

  let name: String
  let version: String
  let architecture: String
  let sourceName: String
  let sourceVersion: String

  /// The installed ones among these. A name may have an architecture after a colon.
  static func installed(_ names: [String]) -> [DebianPackage] {
    guard !names.isEmpty else { return [] }
    return query(["--show", "--showformat=\(format)\\n", "--"] + names).compactMap { line in
      let fields = line.split(separator: " ").map(String.init)
      guard fields.count == 5 else { return nil }
      return DebianPackage(
        name: fields[0], version: fields[1], architecture: fields[2], sourceName: fields[3], sourceVersion: fields[4])
    }
  }

  /// The package that installed each of these files, if one did.
  static func owners(of paths: [String]) -> [String: DebianPackage] {
    guard !paths.isEmpty else { return [:] }
    // /lib is a link to /usr/lib, and dpkg knows a file by only one of its two paths.
    let spellings = { (path: String) in [path, path.hasPrefix("/usr/") ? String(path.dropFirst(4)) : "/usr" + path] }
    var ownerNames: [String: String] = [:]
    for line in query(["--search", "--"] + paths.flatMap(spellings)) {
      // The line reads `libc6:amd64: /lib/libc.so.6`. One about a diversion has more words.
      let fields = line.split(separator: ": ", maxSplits: 1).map(String.init)
      if fields.count == 2, !fields[0].contains(" ") { ownerNames[fields[1]] = fields[0] }
    }
    let packages = installed(ownerNames.values.unique())
    var owners: [String: DebianPackage] = [:]
    for path in paths {
      let owner = spellings(path).compactMap { ownerNames[$0] }.first
      owners[path] = packages.first { owner == $0.name || owner == "\($0.name):\($0.architecture)" }
    }
    return owners
  }

  /// `upstream` has a version only where that differs, as after a rebuild.
  var url: PackageURL {
    let upstream = sourceVersion == version ? sourceName : "\(sourceName)@\(sourceVersion)"
    return Self.url(name, version: version, qualifiers: ["arch": architecture, "upstream": upstream])
  }

  var sourceURL: PackageURL { Self.url(sourceName, version: sourceVersion, qualifiers: ["arch": "source"]) }

  private static func url(_ name: String, version: String, qualifiers: [String: String]) -> PackageURL {
    var url = PackageURL(type: "deb", path: [distribution.vendor, name], version: version, qualifiers: qualifiers)
    url.qualifiers["distro"] = distribution.release.map { "\(distribution.vendor)-\($0)" }
    return url
  }

  /// dpkg-query fails if any one name is unknown, and still answers for the others.
  private static func query(_ arguments: [String]) -> [String] {
    (try? Subprocess.run(["dpkg-query"] + arguments))?.text.lines ?? []
  }
}
