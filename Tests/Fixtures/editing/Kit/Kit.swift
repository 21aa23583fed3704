public struct Tool {}
