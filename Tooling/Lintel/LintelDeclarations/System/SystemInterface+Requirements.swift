import LintelSyntax

extension SystemInterface {
  /// The base names of all requirements of a protocol. Any member may be a witness for a protocol that is not here.
  static let requirementLists: [Name: [Name]] = requirementTexts.mapValues(Name.list)

  private static let requirementTexts: [Name: String] = [
    "Sendable": "",
    "AnyObject": "",
    "Copyable": "",
    "Escapable": "",
    "BitwiseCopyable": "",
    "SendableMetatype": "",
    "Actor": "unownedExecutor",
    "GlobalActor": "shared ActorType sharedUnownedExecutor",
    "Equatable": "==",
    "Hashable": "hash hashValue",
    "Comparable": "< <= > >=",
    "Strideable": "distance advanced Stride",
    "Identifiable": "id ID",
    "RawRepresentable": "rawValue RawValue init",
    "CaseIterable": "allCases AllCases",
    "Decodable": "init",
    "Encodable": "encode",
    "CodingKey": "stringValue intValue init",
    "Error": "",
    "LocalizedError": "errorDescription failureReason recoverySuggestion helpAnchor",
    "CustomNSError": "errorDomain errorCode errorUserInfo",
    "CustomStringConvertible": "description",
    "CustomDebugStringConvertible": "debugDescription",
    "CustomReflectable": "customMirror",
    "LosslessStringConvertible": "init",
    "TextOutputStream": "write",
    "RandomNumberGenerator": "next",
    "_ExpressibleByLiteral": "",
    "ExpressibleByUnicodeScalarLiteral": "init UnicodeScalarLiteralType",
    "ExpressibleByExtendedGraphemeClusterLiteral": "init ExtendedGraphemeClusterLiteralType UnicodeScalarLiteralType",
    "ExpressibleByStringLiteral": """
    init StringLiteralType ExtendedGraphemeClusterLiteralType UnicodeScalarLiteralType
    """,
    "ExpressibleByStringInterpolation": "init StringInterpolation",
    "ExpressibleByIntegerLiteral": "init IntegerLiteralType",
    "ExpressibleByFloatLiteral": "init FloatLiteralType",
    "ExpressibleByBooleanLiteral": "init BooleanLiteralType",
    "ExpressibleByArrayLiteral": "init ArrayLiteralElement",
    "ExpressibleByDictionaryLiteral": "init Key Value",
    "AdditiveArithmetic": "zero + - += -=",
    "Numeric": "init magnitude Magnitude * *=",
    "SignedNumeric": "- negate",
    "SetAlgebra": """
    init Element contains union intersection symmetricDifference insert remove update formUnion
    formIntersection formSymmetricDifference subtracting subtract isSubset isSuperset isDisjoint isEmpty
    """,
    "OptionSet": "",
    "IteratorProtocol": "next Element",
    "AsyncIteratorProtocol": "next Element Failure",
    "AsyncSequence": "makeAsyncIterator AsyncIterator Element Failure",
    "Sequence": """
    makeIterator Iterator Element next underestimatedCount withContiguousStorageIfAvailable
    _customContainsEquatableElement _copyToContiguousArray _copyContents
    """,
    "Collection": """
    startIndex endIndex subscript index formIndex distance indices isEmpty count Index Indices
    SubSequence _customIndexOfEquatableElement _customLastIndexOfEquatableElement _failEarlyRangeCheck
    """,
    "BidirectionalCollection": "",
    "RandomAccessCollection": "",
    "MutableCollection": "partition swapAt withContiguousMutableStorageIfAvailable",
    "RangeReplaceableCollection": """
    init replaceSubrange reserveCapacity append insert remove removeSubrange removeFirst removeAll
    _customRemoveLast
    """,
    "ObservableObject": "objectWillChange ObjectWillChangePublisher",
    "Publisher": "receive Output Failure",
    "Subject": "send",
    "Cancellable": "cancel",
    "View": "body Body",
    "ViewModifier": "body Body",
    "App": "body Body init main",
    "Scene": "body Body",
    "Widget": "body Body init main",
    "WidgetBundle": "body Body init main",
    "PreviewProvider": "previews Previews platform",
    "Animatable": "animatableData AnimatableData",
    "Shape": "path sizeThatFits role layoutDirectionBehavior",
    "ShapeStyle": "resolve Resolved",
    "ButtonStyle": "makeBody Body",
    "PrimitiveButtonStyle": "makeBody Body",
    "ToggleStyle": "makeBody Body",
    "LabelStyle": "makeBody Body",
    "ProgressViewStyle": "makeBody Body",
    "EnvironmentKey": "defaultValue Value",
    "PreferenceKey": "defaultValue Value reduce",
    "DynamicProperty": "update",
    "UIViewRepresentable": """
    makeUIView updateUIView dismantleUIView makeCoordinator sizeThatFits UIViewType Coordinator
    """,
    "UIViewControllerRepresentable": """
    makeUIViewController updateUIViewController dismantleUIViewController makeCoordinator sizeThatFits
    UIViewControllerType Coordinator
    """,
    "NSViewRepresentable": """
    makeNSView updateNSView dismantleNSView makeCoordinator sizeThatFits NSViewType Coordinator
    """,
    "TimelineEntry": "date relevance",
    "TimelineProvider": "placeholder getSnapshot getTimeline relevance Entry",
    "NSObjectProtocol": "",
    "NSCopying": "copy",
    "NSCoding": "init encode",
    "NSSecureCoding": "supportsSecureCoding",
    "UITableViewDataSource": "tableView numberOfSections sectionIndexTitles",
    "UITableViewDelegate": """
    tableView indexPathForPreferredFocusedView tableViewDidEndMultipleSelectionInteraction
    """,
    "UICollectionViewDataSource": "collectionView numberOfSections indexTitles",
    "UICollectionViewDelegate": """
    collectionView indexPathForPreferredFocusedView collectionViewDidEndMultipleSelectionInteraction
    """,
    "UICollectionViewDelegateFlowLayout": "collectionView",
    "UIScrollViewDelegate": """
    scrollViewDidScroll scrollViewDidZoom scrollViewWillBeginDragging scrollViewWillEndDragging
    scrollViewDidEndDragging scrollViewWillBeginDecelerating scrollViewDidEndDecelerating
    scrollViewDidEndScrollingAnimation viewForZooming scrollViewWillBeginZooming scrollViewDidEndZooming
    scrollViewShouldScrollToTop scrollViewDidScrollToTop scrollViewDidChangeAdjustedContentInset
    """,
    "UITextFieldDelegate": """
    textField textFieldShouldBeginEditing textFieldDidBeginEditing textFieldShouldEndEditing
    textFieldDidEndEditing textFieldDidChangeSelection textFieldShouldClear textFieldShouldReturn
    """,
    "UIGestureRecognizerDelegate": "gestureRecognizer gestureRecognizerShouldBegin",
    "_List": "",
  ]
}
