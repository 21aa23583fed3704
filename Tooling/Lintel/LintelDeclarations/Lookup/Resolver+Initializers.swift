import LintelSyntax

extension Resolver {
  /// `Card.init`, `self.init` or `.init`.
  func initializer(at node: Int, of base: InferredType, usage: NameUsage, position: inout Int) -> InferredType {
    let offset = nodes[node].start
    if let call = usage.call {
      position = nodes.end(of: call)
      return construct(base, with: call, at: offset, as: .name)
    }
    let mark = candidates.count
    let hidden = collectInitializers(of: base.unwrapped, usage: .unknown, from: mark)
    if candidates.count == mark, base.kind != .nominal {
      let query = OpenQuery(name: table.system.names.initializer, usage: .unknown, receiver: .type)
      recordOpen(query, at: offset, mayBeSure: false)
    }
    // Which of them is meant is up to the function that it is passed to.
    keepCandidates(from: mark) { index in candidates[index].declaration >= table.systemEnd }
    recordCandidates(from: mark, at: offset, as: .name, isDoubtful: hidden.mayHaveAnyName)
    candidates.truncate(to: mark)
    let first = typeStack.count
    typeStack.append(base.removing(.wrapping))
    return makeType(InferredType(kind: .function), takingArgumentsFrom: first)
  }

  /// Walks a call of an initializer of a type, and returns the type of what it makes.
  func construct(
    _ written: InferredType, with call: Int, at offset: UInt32, as role: DeclarationEdge.Role
  ) -> InferredType {
    let type = written.removing(.wrapping)
    let name = table.system.names.initializer
    let mark = candidates.count
    defer { candidates.truncate(to: mark) }
    let hidden = collectInitializers(of: type, usage: .call(call), from: mark)
    if hasMatch(from: mark) {
      dropShadowed(from: mark, on: type)
      let first = candidates[mark].declaration
      let isAdded = !candidates[mark].isImplicitInitializer && table.isOutside(owner: table.owner(ofMember: first))
      let isDoubtful = first >= table.systemEnd && isAdded && isCommon(name, usage: .call(call))
      let result = self.call(candidatesFrom: mark, with: call, at: offset, on: type, as: role, isDoubtful: isDoubtful)
      return result.kind == .unknown && !nodes[call].flag ? type : result
    }
    // The labels suit none. Unless the SDK may have such an initializer, lintel has misread one of the repository's.
    if !hidden.mayHaveAnyName, !isCommon(name, usage: .call(call)) {
      for index in mark..<candidates.count where candidates[index].isImplicitInitializer {
        record(candidates[index].declaration, at: offset, .possible, as: .implicitInitializer)
      }
      discardAsPossible(from: mark, at: offset, as: .call)
    }
    candidates.truncate(to: mark)
    if type.kind == .nominal || type.kind == .outside {
      collectOutsideMembers(named: name, of: type, hidden: hidden, usage: .call(call), receiver: .type, from: mark)
      // An unknown type may have another name, or a superclass, but most initializers of other types are not its own.
      let isPlausible = bestFit(from: mark) == .good && !isCommon(name, usage: .call(call))
      keepCandidates(from: mark) { index in
        let owner = table.owner(ofMember: candidates[index].declaration)
        let mayBeProtocol = owner >= table.rows.count || table.rows[owner].kind == .protocol
        return isPlausible || (mayBeProtocol && candidates[index].fit == .good && type.kind == .nominal)
      }
    } else {
      recordOpen(OpenQuery(name: name, usage: .call(call), receiver: .type), at: offset, mayBeSure: role == .name)
    }
    if candidates.count > mark {
      _ = self.call(candidatesFrom: mark, with: call, at: offset, on: type, as: role, isDoubtful: true)
    } else {
      walkArguments(of: call)
    }
    return nodes[call].flag ? .unknown : type
  }

  private func collectInitializers(of type: InferredType, usage: NameUsage, from mark: Int) -> HiddenMembers {
    let entries = table.names.entries(named: table.system.names.initializer)
    let hidden = collectMembers(entries, of: type, usage: usage, receiver: .type, from: mark)
    guard type.kind == .nominal, type.id >= table.systemEnd else { return hidden }
    // A class with no initializer of its own has those of its superclass.
    var owner = type.id
    for _ in ancestry(of: type) {
      guard hasImplicitInitializer(owner) else { break }
      guard let superclass = superclass(of: owner) else {
        let fits = usage.call.map { accepts(call: $0, signature: signature(of: owner)) } ?? true
        let candidate = Candidate(declaration: owner, fit: fits ? .good : .poor, isImplicitInitializer: true)
        consider(candidate, from: mark)
        break
      }
      guard isOwnConcreteType(superclass) else {
        // What stands first after the colon may also be a protocol that lintel does not know.
        if superclass.kind != .nominal, usage.call.map({ nodes[$0].size == 1 }) ?? true {
          consider(Candidate(declaration: owner, fit: .good, isImplicitInitializer: true), from: mark)
        }
        break
      }
      owner = superclass.id
    }
    return hidden
  }

  /// What a class inherits from. It is unknown or outside where lintel cannot tell a class from a protocol.
  func superclass(of type: Int) -> InferredType? {
    guard table.rows[type].kind == .class, table.rows[type].traits.contains(.hasInheritance) else { return nil }
    let ancestry = ancestry(of: InferredType(.nominal, id: Int(table.rows[type].owner)))
    guard ancestry.count > 1 else { return nil }
    let first = ancestors[ancestry.lowerBound + 1].type
    return first.kind != .nominal || table.rows[first.id].kind == .class ? first : nil
  }
}
