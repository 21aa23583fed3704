import LintelSupport

/// The blocks of a Ruby file that are open, as its statements are read in order.
struct RubyBlocks {
  private struct Block {
    let location: Location
    /// The number of the branch that is being read, if the block is a condition.
    var branch: Int?
  }

  static let openers: Set<String> = [
    "if", "unless", "while", "until", "case", "def", "class", "module", "begin", "for",
  ]
  /// The tokens after which `if` or `while` starts an expression.
  private static let expressionLeads: Set<String> = [
    "=", "(", ",", "<<", "||", "&&", "=>", "then", "else",
  ]

  private var open: [Block] = []
  private var branchCount: Int = 0

  var depth: Int { open.count }

  /// The branches that the next statement stands in, outermost first. A trailing `if` or `unless` is one more.
  mutating func branches(of statement: [RubyToken]) -> [Int] {
    let outer = open.compactMap(\.branch)
    let hasCondition = RubyValues.withoutCondition(statement[...]).count < statement.count
    return hasCondition ? outer + [newBranch()] : outer
  }

  /// Opens and closes the blocks that a statement does.
  mutating func read(_ statement: [RubyToken]) throws {
    var isLoop = false
    for (position, token) in statement.enumerated() where token.kind == .word {
      let before = position == 0 ? nil : statement[position - 1]
      if before?.isSymbol(".") == true { continue }
      // After a value, `if` and `while` qualify the statement before them, and have no `end`.
      let followsValue = before.map { !Self.expressionLeads.contains($0.text) } == true
      let isQualifier = followsValue && ["if", "unless", "while", "until"].contains(token.text)
      let opensDoBlock = token.text == "do" && !isLoop
      if token.text == "end" {
        guard open.popLast() != nil else {
          throw Failure.damaged("this 'end' closes nothing", at: token.location)
        }
      } else if ["else", "elsif", "when"].contains(token.text), !open.isEmpty {
        let branch = newBranch()
        open[open.count - 1].branch = branch
      } else if opensDoBlock || (Self.openers.contains(token.text) && !isQualifier) {
        try Failure.checkDepth(open.count, at: token.location)
        let isCondition = token.text == "if" || token.text == "unless"
        let branch = isCondition ? newBranch() : nil
        open.append(Block(location: token.location, branch: branch))
        isLoop = ["while", "until", "for"].contains(token.text)
      }
    }
  }

  func requireAllClosed() throws {
    guard let block = open.last else { return }
    throw Failure.damaged("this block has no 'end'", at: block.location)
  }

  private mutating func newBranch() -> Int {
    branchCount += 1
    return branchCount
  }
}
