extension SystemInterface {
  /// Names of members, functions and argument labels that Apple's SDKs and the most used libraries have too.
  ///
  /// Where the type before a dot is not known, one of these is never a sure use of the repository's own member.
  static let commonNames: String = """
    abbreviated abs absoluteString absoluteURL accent accentColor accented accessibility1 accessibility3
    accessibilityAddTraits accessibilityElement accessibilityExtraLarge accessibilityHidden accessibilityHint
    accessibilityIdentifier accessibilityLabel accessibilityReduceMotion accessibilityValue accessoryType
    accessoryView account action actions activate activationState active activityItems adaptive add addAction
    addAnimations addAnnotations addArc addArrangedSubview addAttribute addAttributes addCompletion addCurve
    addEventListener addGestureRecognizer addingAttributes addingPercentEncoding addingTimeInterval addInput addLine
    addObserver addOperation addOutput address addRoute addSublayer addSubview addTarget addTask addUserScript
    addValue adjustedContentInset adjustsFontSizeToFitWidth advance advanced after afterScreenUpdates aiff airPlay
    album alert alignment alignmentGuide alignmentMode all allCorners allElementsBoundByIndex allHeaderFields
    allHTTPHeaderFields allKeys allObjects allocate allow allowedContentTypes allowedUnits allowsFractionalUnits
    allowsHitTesting allowsInlineMediaPlayback allowsLinkPreview allowsMultipleSelection allowsNonnumericFormatting
    allowsTightening allowUserInteraction allSatisfy alongsideTransition alpha alphabet alphanumerics alter
    alternateIconName altitude always alwaysBounceVertical alwaysMapped alwaysOriginal alwaysTemplate ambient amount
    anchorPoint animate animated animatingDifferences animation animations annotation any app appearance append
    appendChild appending appendingPathComponent appendingPathExtension appendItems appendPathComponent appendSections
    application applicationActivities applicationIconBadgeNumber applicationSupportDirectory apply
    applyingSymbolConfiguration appropriateFor appStoreReceiptURL arguments arrangedSubviews array artist artwork as
    ascii asciiCapable asCopy aspectRatio assert assertForOverFulfill assertionFailure asset assets assign
    assumeIsolated assumingMemoryBound asymmetric async asyncAfter at atDocumentEnd atDocumentStart atEnd atOffsets
    atomic atomically atPath atSourceTime attach attachments attribute attributedPlaceholder attributedString
    attributedSubstring attributedText attributes audio authenticate author authorizationStatus authorize authorized
    auto autocapitalization autocapitalizationType autocorrectionDisabled autocorrectionType automatic autoreleasepool
    autoreverses autoupdatingCurrent axis back background backgroundColor backgroundView backward badgeBackgroundColor
    badRequest badServerResponse badURL balanced banner barButtonSystemItem barCollapsingEnabled base base64
    base64Encoded base64EncodedString baseAddress baselineOffset baseURL becomeCurrent becomeFirstResponder before
    began begin beginConfiguration beginTime belowSubview bind bindMemory birthRate bitmapInfo bitPattern
    bitsPerComponent black blendMode blue blur body bold boldSystemFont bool border borderColor bordered
    borderedProminent borderless borderWidth bottom bottomAnchor bottomLeading bottomLeft bottomRight bottomTrailing
    bounce bounces boundarySupplementaryItems boundBy boundingRect bounds bringSubviewToFront brown buffer bufferSize
    build builtInSpeaker builtInWideAngleCamera bundle bundleIdentifier bundlePath bundleURL button buttonBorderShape
    buttonStyle by byAdding byRoundingCorners bySettingHour byte byteCount bytes byTruncatingTail byWordWrapping
    cachesDirectory cacheStoragePolicy calendar call callout camera canAddInput canAddOutput cancel cancelAll
    cancelDownloadTask canceled cancelInteractiveMovement cancellationAction cancelled cancelsTouchesInView
    cancelWriting canEvaluatePolicy canMakePayments canOpenURL capacity capitalized capsule caption caption1 caption2
    carTemplateApplication caseInsensitive caseInsensitiveCompare category ceil cell cellForItem cellForRow cells
    center centeredHorizontally centerXAnchor centerYAnchor certificate cgColor cgPath cgRectValue changed
    channelCount channels characters charactersIn chartXAxis chartXScale chartYAxis check checkCancellation checked
    checkmark checkmarkCircleFill chevronDown chevronRight chevronUp child children circle circular clear
    clearButtonMode click clipped clipShape clipsToBounds clockwise clone close closeSubpath cloud code collect
    collectionView collectionViews color colorMultiply colors column columns com combine combined combineLatest
    commandFailed comment commit commitConfiguration common compact compactMap compactMapValues compare compatibleWith
    complete completed completeRequest completeTransition completion completionHandler completionWithItemsHandler
    component componentFlags componentFlagsMask componentManufacturer components componentSubType componentType
    compositingGroup compressionQuality concentric configuration configurationDisplayName configure confirm
    conformingTo conforms connect connected connectedScenes connecting constant constraint constraints contact
    contactIdentifier contacts container containerBackground contains content contentEdgeInsets contentInset
    contentInsets contentMargins contentMarginsDisabled contentMode contentModificationDate contentModificationDateKey
    contentOffset contents contentShape contentSize contentsOf contentsOfDirectory contentsOfFile contentsScale
    contentTransition contentType contentView context contextMenu continue continuous control1 control2 controlSize
    converted convertFromSnakeCase coordinate copy copyItem corner cornerCurve cornerRadii cornerRadius corners
    cornerSize correctionLevel cos count countsDown countStyle create createCGImage createDirectory createElement
    createFile credential critical crop crossDissolve cString currency currencySymbol current currentItem currentRoute
    cursor curveEaseIn curveEaseInOut curveEaseOut custom customIdentifier customView cyan damping dampingFraction
    dark darkContent dash data dataCorrupted dataCorruptedError dataRequest dataSource date dateComponents
    dateDecodingStrategy dateEncodingStrategy dateFormat dateInterval dateStyle datetime dateTime day deactivate
    deadline deallocate debounce debug debugDescription debugPrint decelerationRate decimal decimalDigits decimalPad
    decimalSeparator decode decoded decodeIfPresent default defaultAction defaultHigh defaultLow
    defaultMinListRowHeight defaults defaultValue deferred degrees delay delaysContentTouches delegate delegateClass
    delete deleteOne deletingLastPathComponent deletingPathExtension denied dequeueReusableCell describing description
    deselect design dest destination destinationOut destructive detached detail details detents device
    deviceOwnerAuthentication diacriticInsensitive dictionary didBecomeActiveNotification didLoad didMove difference
    directionalLayoutMargins directory disableAutocorrection disabled disablesAnimations disclosureIndicator
    disconnect disconnected diskCapacity diskStorage dismiss dispatchEvent display displayMode displayName
    displayPrice distance distantFuture distantPast distribution dividingBy document documentDirectory
    documentsDirectory doesRelativeDateFormatting domain donate done double down download draw drawHierarchy drop
    dropFirst dropLast dump duration during dx dy earliestBeginDate easeIn easeInOut easeOut edge edges
    edgesIgnoringSafeArea edit effect element elementKindSectionFooter elementKindSectionHeader elementsEqual ellipsis
    email emissionRange emitterCells emitterPosition emitterShape emitterSize emptyViewSubtitleVariants enabled encode
    encoded encodeIfPresent encoding end endAngle ended endInteractiveMovement endRadius ensureLayout enter entities
    entity enumerateAttribute enumerated environment environmentObject ephemeral equal equals equalSpacing equalTo
    equalToConstant eraseToAnyPublisher error errors estimated estimatedSnapshotExpiration evaluate evaluateJavaScript
    evaluatePolicy evenOdd event events every exactly exclamationmarkCircle exclamationmarkCircleFill execute exists
    exit exp expect expectedFulfillmentCount expirationHandler extent faceid failed failure family familyName fast
    fatalError fault fetch fetchAll fetchCount fetchOne field fields file fileExists fileFormat fileImporter filename
    filenameExtension files fileSizeKey fileURLWithPath fill fillEqually fillPath fillRule filter finalize find finish
    finished finishLoading finishTransaction finishWriting fire fireDate first firstIndex firstMatch firstTextBaseline
    fit fittingSizeLevel fixed fixedSize flatMap flexible floatChannelData floor flush focus folder font fontName
    fontSize fontWeight footer footnote for forBus forCharacterRange forEach foreground foregroundActive
    foregroundColor foregroundStyle forGlyphRange forHTTPHeaderField forInfoDictionaryKey forKey forKeyPath forKeys
    forMainFrameOnly format formatOptions formatted forMode formSheet formUnion forName forOpeningContentTypes
    forParameterNamed forReading forResource forSupplementaryViewOfKind forTaskWithIdentifier forTypeIdentifier
    forUploading forward fractionalHeight fractionalWidth fractionCompleted fractionLength fragment fragmentsAllowed
    frame frameCapacity free from fromByteCount fromFile fromOffsets fromOpaque fromPropertyList fromValue front
    fulfill fullAccuracy fullColor fullColorImage fullScreen general generate geometryGroup gesture get getenv
    getNotificationSettings getRed gif gift givenName glass glassEffect glassProminent global gradient grant gray
    greaterThanOrEqualTo greatestFiniteMagnitude green gregorian grid gridColumnAlignment group grouped
    groupingSeparator handGestureShortcut handle handler handlesExternalEvents handThumbsdown handThumbsup hash
    hashValue hasPrefix hasSuffix hasTorch head header headerFields headers headline heavy height heightAnchor help
    hex hidden hide high highlighted horizontal horizontalSizeClass host hour html httpBody httpCookieAcceptPolicy
    httpCookieStorage httpMethod httpShouldSetCookies httpVersion icon id idealHeight identifier identity ifNotExists
    ignore ignoresSafeArea image imageScale imageView impactOccurred in inactive including includingPropertiesForKeys
    index indexPath indexPathForItem indices indigo infinity info init initialSpringVelocity initialValue
    initialVelocity injectionTime inline inlineLayoutAppearance input inputItems inputProc inputProcRefCon inSameDayAs
    inSection insert insertArrangedSubview inserted insertion insertSublayer insertSubview inset insetBy insetGrouped
    insets installTap int integer integerLiteral integral intensity intentIdentifiers interactiveDismissDisabled
    interactiveSpring interpolatingSpring interruptionNotification intersection intersects interval into invalidate
    invalidateAndCancel invalidValue inverted invoke iOS iPhone8Plus isAccessibilityElement isActive isAnimating
    isAtEnd isAvailable isButton isCancelled isConnected isDate isDateInToday isDateInYesterday isDirectory
    isDirectoryKey isDisjoint isDynamic isEditing isEmpty isEnabled isEqual isExecuting isExpanded isFileURL
    isFinished isFinite isFirstResponder isFocused isHexDigit isHidden isHighlighted isHittable isIdleTimerDisabled
    isInspectable isInverted isKeyWindow isLoading isMainThread isModalInPresentation isMultiple isMuted isNaN
    isNewline isNumber iso8601 isOn isOpaque isOperatingSystemAtLeast isPictureInPictureSupported isPlaying
    isPresented isReadyForMoreMediaData isReduceMotionEnabled isRefreshing isRemovedOnCompletion isRunning
    isScrollEnabled isSecureTextEntry isSelected isSubset isSuperset isSupported isTracking isUserInteractionEnabled
    isValid italic item itemIdentifier itemIdentifiers items join joined jpeg json jsonObject jsonText keepingCapacity
    kern key keyboard keyboardDidShowNotification keyboardFrameEndUserInfoKey keyboardShortcut keyboardType
    keyDecodingStrategy keyedBy keyPath keys keyTimes keyWindow kf kind label labelsHidden landscape landscapeLeft
    landscapeRight language large largeTitle largeTitleTextAttributes last lastIndex lastPathComponent
    lastTextBaseline latest latitude launch layer layout layoutFittingCompressedSize layoutFittingExpandedSize
    layoutIfNeeded layoutManager layoutPriority lazy leading leadingAnchor leastNonzeroMagnitude leave left leftAnchor
    leftBarButtonItem leftToRight length lessThanOrEqualTo level lhs libraryDirectory lifetime light lightContent
    limit limitedBy line linear lineBreakMode lineCap lineFragmentPadding lineHeight lineLimit lineSpacing link list
    listImageRowHandler listRowBackground listRowInsets listRowSeparator listRowSeparatorLeading listRowSeparatorTint
    listSectionSpacing listStyle literal littleEndian load loadHTMLString loadTracks local locale localized
    localizedCompare localizedDescription localizedName localizedReason localizedStandardCompare
    localizedStandardContains localizedString location locations lock lockForConfiguration log log10 log2 login logout
    long longitude low lowerBound lowercased mac machine macOS magnitude main majorVersion make makeIterator
    makeKeyAndVisible makeStream malloc map mapValues margin margins markAsFinished markdown mask masksToBounds match
    matchedGeometryEffect matchedTransitionSource matches matchingPolicy max maxConcurrentOperationCount maxHeight
    maximumFractionDigits maximumImageSize maxSplits maxX maxY mBitsPerChannel mBytesPerFrame mBytesPerPacket
    mChannelsPerFrame mData mDataByteSize measure media medium memoryCapacity memoryStorage menu merge merging message
    messageHandlers metadata metadataObjectTypes meters method mFormatFlags mFormatID mFramesPerPacket middle midX
    midY milliseconds mimeType min minimumDistance minimumDuration minimumFractionDigits minimumPressDuration
    minimumScaleFactor minLength minorVersion mint minus minute minutes minWidth minX minY missing mNumberBuffers
    mNumberChannels mobile modalPresentationStyle modalTransitionStyle mode model modifier modifierFlags modifiers
    module monospaced monospacedDigit monospacedDigitSystemFont monospacedSystemFont month motionShake move moveItem
    movie moviePlayback mp3 mp4 mpeg4Audio mpeg4Movie mReserved mSampleRate multilineTextAlignment multiplier
    mutableCopy name named nan nanoseconds narrow naturalSize navigationBar navigationBarDrawer navigationBarHidden
    navigationBarLeading navigationBars navigationBarTitle navigationBarTrailing navigationController
    navigationDelegate navigationDestination navigationItem navigationTitle navigationTransition navigationViewStyle
    newlines newValue next nextDate nextObject nickname no none normal notAllowed notConnectedToInternet notDetermined
    note notice notification notificationOccurred notificationSettings notify notifyOthersOnDeactivation notNull now
    NSLocalizedString NSLog number numberOfLines numberOfRanges numberOfTapsRequired numberPad numberStyle numeric
    numericCast numericText object objects objectWillChange observe observer of off offset offsetBy ofItemAtPath
    ofKind ofSize ofType ok oldValue omitted omittingEmptySubsequences on onBus onChange onChanged
    onContinueUserActivity onDisappear onEnded onePieceImage onMove onOpenURL onPreferenceChange onReceive onSubmit
    onTapGesture onTermination onTintColor opacity opaque open openSettingsURLString operatingSystemVersion operation
    options orange orderedAscending orderedDescending orderedSame orientation origin other otherElements
    outgoingMessageText outgoingMessageType output outputFileType outputFormatting outputs outputVolume ovalIn over
    overFullScreen overlay overrideUserInterfaceStyle owner pad padding page panGestureRecognizer parameters parent
    parse partyPopper passUnretained password path pathComponents pathExtension pathUpdateHandler pattern pause
    pauseCommand paused payload pcmFormat pdf pending people perform performWithoutAnimation person personBadgeMinus
    personHandle phone photo photoLibrary pi pickerStyle pink placeholder placement plain platform play playCommand
    player playing plist plus png pngData pngRepresentation point pointee pointSize pop popLast popover
    popToRootViewController popToViewController popViewController port portrait portraitUpsideDown portType position
    possible post postMessage pow power poweredOn precondition preconditionFailure predicate predictedEndTranslation
    preferences preferredColorScheme preferredContentSize preferredFont preferredLanguages preferredLocalizations
    preferredMIMEType preferredStyle prefersGrabberVisible prefix premultipliedLast prepare prepareToPlay present
    presentationBackground presentationContextProvider presentationDetents presentationDragIndicator
    presentedViewController presentingViewController presetName prettyPrinted preview previewContext
    previewDisplayName previewLayout previous price priceLocale primary principal print priority process processInfo
    processingFormat product productId productID products progress progressViewStyle projectedValue prompt properties
    propertyList protocolClasses provisional publisher purchase purchased purple push pushViewController put qos qr
    qrCodeGenerator quantity query questionmarkCircle queue quotientAndRemainder radians radius radix random
    randomElement range rangeOfCharacter rate raw rawRepresentation rawValue read readableContentGuide readLine ready
    readyToPlay reason receive receiveCompletion receiveValue recipient record records rect rectangle red redacted
    redirect reduce reducedAccuracy reflecting refresh refreshable region register regular regularExpression
    regularMaterial reject relation reload reloadAllTimelines reloadData reloadItems reloadTimelines remainder removal
    remove removeAction removeAll removeAllAnimations removeAllCachedResponses removeAnimation removeAnnotations
    removeCachedResponse removeDeliveredNotifications removeDuplicates removeFirst removeFromParent
    removeFromSuperview removeGestureRecognizer removeItem removeLast removeObject removePersistentDomain
    removeSubrange removeTap removeTarget removeValue removingPercentEncoding renamed render renderingMode repeat
    repeatCount repeatForever repeating repeats replace replaceCurrentItem replaceError replaceSubrange replacing
    replacingOccurrences request requestAccess requestAuthorization requestCachePolicy requestGeometryUpdate require
    requiringSecureCoding reserveCapacity reset resizable resizeAspectFill resolve resolvingAgainstBaseURL resource
    resourceURL resourceValues respond response restored restoredDefaultState restricted result results resume retry
    returning returningItems returnKeyType reuseIdentifier reversed rhs right rightAnchor rightBarButtonItem
    rightBarButtonItems rightToLeft role root rootNode rootView rootViewController rotation rotationEffect round
    rounded roundedRect roundingMode routeChangeNotification row rows run running runs safeAreaInset safeAreaInsets
    safeAreaLayoutGuide sampleRate satisfied saturation save scale scaleAspectFill scaleAspectFit scaleBy scaledToFill
    scaledToFit scaleEffect scaleToFill scanHexInt64 scene scheduleBackgroundRefresh scheduleBuffer scheduledTimer
    scheduling schema scheme screen scroll scrollContentBackground scrollDisabled scrollDismissesKeyboard
    scrollPosition scrollTo scrollToItem scrollToRow scrollView search searchable searchBar second secondary
    secondaryLabel secondarySystemBackground secondarySystemFill seconds secondsFromGMT section seekToEnd segmented
    select selected selectedDetentIdentifier selectedIndex selectedTextRange self semibold send sendActions sender
    sentences separatedBy separator separatorStyle serialize serializedBytes serverRack serviceName session
    sessionRole set setAccessibilityLabel setActive setAlternateIconName setAnimationsEnabled setAttributedTitle
    setCategory setCollectionViewLayout setCompletionBlock setContentHuggingPriority setContentOffset setDelegate
    setDisableActions setFill setImage setItems setLineWidth setMetadataObjectsDelegate setNeedsLayout
    setNotificationCategories setOn setResourceValue setStroke setStrokeColor setTaskCompleted setText settings
    setTitle setTitleColor setTorchModeOn setup setValue setViewControllers shadow shadowColor shadowOffset
    shadowOpacity shadowPath shadowRadius shared sharedInstance sheet sheetPresentationController short shortened
    shouldResume show showsIndicators showsUserLocation shuffle shuffled sign signal simultaneousGesture sin
    singleValueContainer sink size sizeLimit sizeToFit skip skipBackwardCommand skipsHiddenFiles
    skipsSubdirectoryDescendants sleep small smooth some sort sorted sortedKeys sound source sourceID sourceType
    spacing speed spellCheckingType split spring sql sqrt src sRGB stack stackedLayoutAppearance stackView standard
    standardAppearance start startAngle startAnimating startDeviceMotionUpdates startFetchingMetadata startOfDay
    startPictureInPicture startRadius startRunning starts startWriting state staticTexts status statusBar
    statusBarManager statusCode step stop stopAnimating stopDeviceMotionUpdates stopPictureInPicture stopRunning stops
    store storeCachedResponse stream stride strikethroughStyle string stringArray stringByReplacingMatches stringify
    stroke strokeBorder strokeColor strokeEnd strokePath strokeStart style subdata subheadline sublayers submitLabel
    subscribe subscript subscription subtitle subtracting subviews success suffix suiteName sum summary superview
    supplementaryViewProvider supportedFamilies suspend swap swipeActions swipeDown swipeUp switches symbol
    symbolEffect symbolRenderingMode sync system systemBackground systemCancel systemFont systemGray4 systemGray5
    systemGroupedBackground systemImage systemLarge systemMaterial systemMedium systemName systemPink systemRed
    systemSmall tabBar tabBarItem tabBars table tableName tableView tabTitle tabViewStyle tag tail takeRetainedValue
    takeUnretainedValue tan tap target targetFrame task teal template terminator tertiary tertiarySystemFill test text
    textAlignment textCase textColor textContainerInset textContentType textField textFields textFieldStyle
    textInputAutocapitalization textLabel textRange textSelection textView thickMaterial thin thread through throwing
    throws thumbnail time timeControlStatus timeIntervalSince timeIntervalSinceNow timeout timeoutIntervalForRequest
    timeoutIntervalForResource timescale timestamp timeStyle timeZone timingFunction tint tintColor title title1
    title2 title3 titleLabel titleTextAttributes titleVisibility to today toFail toFile toggle toggleStyle
    toGranularity token toOffset toolbar toolbarBackground toolbarVisibility toOpaque top topAnchor topBarLeading
    topBarTrailing topLeading topTrailing topViewController torchMode toString total totalCostLimit touchCancel
    touchDown touchid touchUpInside toValue trace track tracking tracks trailing trailingAnchor traitCollection
    transaction transactionMetrics transactions transactionState transform transformed transition
    transitionCrossDissolve transitioningDelegate translateBy translation translationX trim trimmingCharacters
    trimmingPrefix truncating truncatingIfNeeded truncatingRemainder truncationMode tvOS type typeKey typeMismatch
    typeText uiDelegate uint64Value ultraThickMaterial ultraThinMaterial under underline underlineStyle unicodeScalars
    union uniqueKey uniqueKeysWithValues uniquingKeysWith unit units unitsStyle unitStyle unknown unlock
    unlockForConfiguration unregister unsafeBitCast unspecified unsupported until up update updateSections updateValue
    upload upperBound uppercase uppercased upTo url urlContexts urlFragmentAllowed urlPathAllowed urlProtocol
    urlProtocolDidFinishLoading urlQueryAllowed urls useGB useMB useProtocolCachePolicy user userActivities userCancel
    userDirectory userDomainMask userInfo userInitiated userInteractive userInterfaceIdiom userInterfaceStyle username
    userText usesFontLeading usesGroupingSeparator usesLineFragmentOrigin using usingSpringWithDamping
    usingTextLayoutManager usleep utf16 utf8 uuidString validate value valueChanged values velocityRange verbatim
    verify version vertical video videoGravity view viewController viewControllers views visibleCells vision volume
    wait waitForAll waitForExistence warning watchOS wav webkit webpageURL weekday weekOfYear weight wheel where
    whereSeparator while whileEditing white whitespaces whitespacesAndNewlines wide widget widgetAccentable
    widgetFamily width widthAnchor willMove willTerminateNotification window windowLevel windows with
    withAllowedCharacters withAlphaComponent withAnimation withAttributes withColonSeparatorInTime
    withDashSeparatorInDate withDescription withDuration withExtension withFractionalSeconds withIdentifier
    withIdentifiers withIntermediateDirectories withInternetDateTime withJSONObject withLock withMediaType
    withMemoryRebound withNormalizedOffset withNumberOfTaps withPreferredDate withRenderingMode withReuseIdentifier
    withSize withTemplate withTime withTimeInterval withTintColor withUnsafeBytes withUnsafeMutableBytes words
    wrappedValue wrappingComponents write x xml y year yellow yEnd yes yield yStart z zero zeroFormattingBehavior
    zIndex
    """
}
