enum TradeSide: String {
  case buy, sell, unknown
}
