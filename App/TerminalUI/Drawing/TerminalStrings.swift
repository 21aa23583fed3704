import Localization

extension TerminalStrings: CatalogStrings {}
