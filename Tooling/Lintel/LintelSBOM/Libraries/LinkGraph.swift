import LintelSupport

/// ELF files and the shared libraries that they load on this machine. Each file is known by its real path.
struct LinkGraph {
  /// The libraries that each file loads directly.
  private(set) var needs: [String: [String]] = [:]

  /// Adds a program or a shared library, and all that it loads.
  mutating func add(_ file: String) throws {
    guard needs[file] == nil else { return }
    let names = try Self.neededNames(of: file)
    let loaded = names.isEmpty ? [:] : try Self.loadedPaths(of: file)
    try add(file, needing: names, among: loaded)
  }

  /// These files and all that they load, nearest first.
  func closure(of files: [String]) -> [String] {
    var found = files.unique()
    var next = 0
    while next < found.count {
      found += (needs[found[next]] ?? []).filter { !found.contains($0) }
      next += 1
    }
    return found
  }

  /// The shared library that the linker takes for `-lNAME`, if there is one.
  static func sharedLibrary(
    named name: String, in folders: [String]
  ) throws -> String? {
    let fileName = "lib\(name).so"
    let inFolders = folders.map { Path.join($0, fileName) }.first(where: Files.exists)
    guard let found = inFolders ?? pathFromCompiler(of: fileName) else { return nil }
    guard Path.isAbsolute(found), let path = Files.realPath(found) else { return nil }
    let bytes = try Files.read(path, limit: .max)
    if bytes.starts(with: "\u{7F}ELF".utf8) { return path }
    // It is a linker script, such as `INPUT(libncursesw.so.6 -ltinfo)`.
    let script = String(decoding: bytes, as: UTF8.self)
    let words = script.split { $0.isWhitespace || "(),".contains($0) }
    guard let library = words.first(where: { $0.contains(".so.") }) else { return nil }
    return Files.realPath(Path.join(Path.parent(of: path), String(library)))
  }

  /// Asks the first C compiler that answers where the linker would find a file.
  private static func pathFromCompiler(of fileName: String) -> String? {
    for compiler in ["clang", "cc"] {
      let command = [compiler, "-print-file-name=" + fileName]
      if let path = Subprocess.answer(of: command) { return path }
    }
    return nil
  }

  private mutating func add(
    _ file: String,
    needing names: [String],
    among loaded: [String: String]
  ) throws {
    let paths = try names.map { name in
      guard let path = loaded[Path.name(of: name)] else {
        throw Failure(
          "\(Path.name(of: file)) needs \(name), which is not on this machine",
          remedy: "Install it, or write the bill on the machine that built the program.")
      }
      return path
    }
    needs[file] = paths.unique()
    for path in paths where needs[path] == nil {
      try add(path, needing: Self.neededNames(of: path), among: loaded)
    }
  }

  /// Each entry reads `0x1 (NEEDED) Shared library: [libc.so.6]`.
  private static func neededNames(of file: String) throws -> [String] {
    let result = try Subprocess.run(["readelf", "--dynamic", "--wide", file])
    guard result.status == 0, result.errors.isEmpty else {
      throw Failure(
        "\(file) cannot be read as an ELF file",
        remedy: "Name a program that was built for Linux.")
    }
    return result.text.lines.filter { $0.contains("(NEEDED)") }.map { line in
      String(line.drop { $0 != "[" }.dropFirst().prefix { $0 != "]" })
    }
  }

  /// Each line reads `libc.so.6 => /lib/libc.so.6 (0x7f00)`. The line of the loader itself has only a path.
  private static func loadedPaths(of file: String) throws -> [String: String] {
    var paths: [String: String] = [:]
    for line in try Subprocess.run(["ldd", file]).text.lines {
      guard let address = line.firstRange(of: " (0x") else { continue }
      let mapping = line[..<address.lowerBound]
      let fields = mapping.split(separator: " => ").map { String($0).trimmed }
      guard let name = fields.first, let path = fields.last else { continue }
      guard path.contains("/") else { continue }
      paths[Path.name(of: name)] = Files.realPath(path)
    }
    return paths
  }
}
