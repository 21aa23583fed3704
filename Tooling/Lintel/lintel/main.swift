import LintelCommands
import LintelSupport

Host.reserveHeap()
let arguments = Array(CommandLine.arguments.dropFirst())
let status = Lintel.run(arguments, console: .standard)
Host.exit(status.rawValue)
