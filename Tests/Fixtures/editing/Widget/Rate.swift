public struct Rate {}
