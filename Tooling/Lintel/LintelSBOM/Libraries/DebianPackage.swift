import LintelSupport

/// A package that dpkg has installed on this machine.
struct DebianPackage {
  /// The fields that dpkg-query is asked for, in the order of this type's properties.
  private static let format: String =
    "${Package} ${Version} ${Architecture} ${source:Package} ${source:Version}"

  /// The `ID` and `VERSION_ID` of this machine's distribution. Debian's testing release has only a code name.
  private static let distribution: (vendor: String, release: String?) = {
    let file = try? TextFile(reading: "/etc/os-release", in: "")
    let lines = file?.text.lines ?? []
    func value(_ key: String) -> String? {
      guard let line = lines.first(where: { $0.hasPrefix(key + "=") }) else { return nil }
      return String(line.dropFirst(key.count + 1)).filter { $0 != "\"" && $0 != "'" }
    }
    return (value("ID") ?? "debian", value("VERSION_ID") ?? value("VERSION_CODENAME"))
  }()

  let name: String
  let version: String
  let architecture: String
  let sourceName: String
  let sourceVersion: String

  /// The packages with these names that are installed. A name may have an architecture after a colon.
  static func installed(_ names: [String]) -> [DebianPackage] {
    guard !names.isEmpty else { return [] }
    let options = ["--show", "--showformat=\(format)\\n", "--"]
    return query(options + names).compactMap { line in
      let fields = line.split(separator: " ").map(String.init)
      guard fields.count == 5 else { return nil }
      return DebianPackage(
        name: fields[0],
        version: fields[1],
        architecture: fields[2],
        sourceName: fields[3],
        sourceVersion: fields[4])
    }
  }

  /// The package that installed each of these files, if one did.
  static func owners(of paths: [String]) -> [String: DebianPackage] {
    guard !paths.isEmpty else { return [:] }
    var ownerNames: [String: String] = [:]
    for line in query(["--search", "--"] + paths.flatMap(spellings)) {
      // The line reads `libc6:amd64: /lib/libc.so.6`. A line about a diversion has more words before the colon.
      let fields = line.split(separator: ": ", maxSplits: 1).map(String.init)
      guard fields.count == 2, !fields[0].contains(" ") else { continue }
      ownerNames[fields[1]] = fields[0]
    }
    let packages = installed(ownerNames.values.unique())
    var owners: [String: DebianPackage] = [:]
    for path in paths {
      let owner = spellings(of: path).compactMap { ownerNames[$0] }.first
      owners[path] = packages.first { owner == $0.name || owner == $0.qualifiedName }
    }
    return owners
  }

  /// The purl of the binary package. Its `upstream` has a version only if the source's differs, as after a rebuild.
  var url: PackageURL {
    let upstream = sourceVersion == version ? sourceName : "\(sourceName)@\(sourceVersion)"
    let qualifiers = ["arch": architecture, "upstream": upstream]
    return Self.url(name, version: version, qualifiers: qualifiers)
  }

  var sourceURL: PackageURL {
    Self.url(sourceName, version: sourceVersion, qualifiers: ["arch": "source"])
  }

  private var qualifiedName: String { "\(name):\(architecture)" }

  /// /lib is a link to /usr/lib, and dpkg knows a file by only one of its two paths.
  private static func spellings(of path: String) -> [String] {
    [path, path.hasPrefix("/usr/") ? String(path.dropFirst(4)) : "/usr" + path]
  }

  private static func url(
    _ name: String,
    version: String,
    qualifiers: [String: String]
  ) -> PackageURL {
    let (vendor, release) = distribution
    var url = PackageURL(type: "deb", path: [vendor, name], version: version)
    url.qualifiers = qualifiers
    url.qualifiers["distro"] = release.map { "\(vendor)-\($0)" }
    return url
  }

  /// dpkg-query fails if any one name is unknown, and still answers for the others.
  private static func query(_ arguments: [String]) -> [String] {
    (try? Subprocess.run(["dpkg-query"] + arguments))?.text.lines ?? []
  }
}
