import DomainCard

struct CardTile {
  let state: CardState
  let limits: CardLimits
}
