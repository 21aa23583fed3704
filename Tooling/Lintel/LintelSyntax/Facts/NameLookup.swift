/// Decides, across the files of one module, whether a name means something declared nearby.
///
/// A name is shadowed by a local, a parameter, a generic parameter, a private declaration of its file, or a member of
/// a type around it. Members count from every extension, and from supertypes that the module declares. Types are
/// matched by their last name, so a name may count as shadowed when it is not, which can only hide a finding.
package struct NameLookup {
  private struct Key: Hashable {
    let scope: Int32
    let name: Name
  }

  private let files: [FileFacts]
  /// For each name of interest, the types that have or inherit a member called so.
  private var owners: [Name: Set<Name>] = [:]
  /// The names of interest that the module declares at file scope for all of its files.
  private var moduleWide: Set<Name> = []
  /// For each file, whether a name is shadowed in a scope. It starts with the declarations, and caches each answer.
  private var answers: [[Key: Bool]]

  /// Prepares to answer for these names and no others.
  package init(_ names: NameSet, in files: [FileFacts]) {
    self.files = files
    answers = Array(repeating: [:], count: files.count)
    for (index, file) in files.enumerated() {
      for declaration in file.declarations where names.contains(declaration.name) {
        guard declaration.kind != .extension else { continue }
        if declaration.isAtFileScope, !declaration.traits.contains(.isPrivate) {
          moduleWide.insert(declaration.name)
          continue
        }
        answers[index][Key(scope: declaration.scope, name: declaration.name)] = true
        if let type = file.container(of: declaration) {
          owners[declaration.name, default: []].insert(type.name)
        }
      }
    }
    if !owners.isEmpty { inheritMembers() }
  }

  /// Whether the module declares the name at file scope, for all of its files to see.
  package func isDeclaredByModule(_ name: Name) -> Bool { moduleWide.contains(name) }

  /// Whether something nearer than the module's shared file scope has the reference's name.
  package mutating func isShadowed(_ reference: Reference, inFile index: Int) -> Bool {
    let file = files[index]
    let name = reference.name
    if answers[index].isEmpty, owners[name] == nil { return false }
    var visited: [Key] = []
    var scope = reference.scope
    var isShadowed = false
    while scope >= 0, !isShadowed {
      let key = Key(scope: scope, name: name)
      if let known = answers[index][key] {
        isShadowed = known
        break
      }
      visited.append(key)
      if let type = file.owner(of: scope), type.kind.hasMembers {
        isShadowed = owners[name]?.contains(type.name) == true
      }
      scope = file.scopes[Int(scope)].parent
    }
    for key in visited { answers[index][key] = isShadowed }
    return isShadowed
  }

  private mutating func inheritMembers() {
    var subtypes: [Name: [Name]] = [:]
    for file in files {
      for type in file.declarations where type.kind.hasMembers {
        for parent in file.types(of: type) {
          subtypes[parent.identifier.name, default: []].append(type.name)
        }
      }
    }
    owners = owners.mapValues { declaring in
      var all = declaring
      var pending = Array(declaring)
      while let type = pending.popLast() {
        pending += subtypes[type, default: []].filter { all.insert($0).inserted }
      }
      return all
    }
  }
}
