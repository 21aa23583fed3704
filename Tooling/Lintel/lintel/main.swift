import LintelCommands
import LintelSupport

Host.exit(Lintel.run(Array(CommandLine.arguments.dropFirst()), console: .standard).rawValue)
