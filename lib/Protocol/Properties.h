// The names of the properties that the probe records of a widget. docs/probe.md says which widgets
// have which. Stored traces hold these names, so none may change. A trace from another harness may
// have any others.
#pragma once

namespace guimut::property {

/// A trace gives it beside the path. guimut's own process treats it as one more property.
inline constexpr char className[] = "class";

// State.
inline constexpr char visible[] = "visible";
inline constexpr char enabled[] = "enabled";
inline constexpr char focus[] = "focus";
inline constexpr char modal[] = "modal";
inline constexpr char windowModified[] = "windowModified";
inline constexpr char readOnly[] = "readOnly";
inline constexpr char checked[] = "checked";

// Content.
inline constexpr char text[] = "text";
inline constexpr char title[] = "title";
inline constexpr char toolTip[] = "toolTip";
inline constexpr char placeholderText[] = "placeholderText";
inline constexpr char value[] = "value";
inline constexpr char minimum[] = "minimum";
inline constexpr char maximum[] = "maximum";
inline constexpr char wordWrap[] = "wordWrap";
inline constexpr char shortcut[] = "shortcut";
inline constexpr char separator[] = "separator";
/// One of QLineEdit's names for it, in every toolkit.
inline constexpr char echoMode[] = "echoMode";
/// Given in place of the text of a very long document.
inline constexpr char characterCount[] = "characterCount";
/// A line for each row, with tabs between the cells.
inline constexpr char items[] = "items";
inline constexpr char count[] = "count";
inline constexpr char currentIndex[] = "currentIndex";
inline constexpr char selection[] = "selection";
/// Of a message box.
inline constexpr char extendedMessage[] = "extendedMessage";
inline constexpr char messageDialogStyle[] = "messageDialogStyle";

inline constexpr char statusTip[] = "statusTip";
inline constexpr char whatsThis[] = "whatsThis";

// Constraints on input. Each is absent where there is none.
/// The validator's class.
inline constexpr char validator[] = "validator";
inline constexpr char maxLength[] = "maxLength";
inline constexpr char inputMask[] = "inputMask";

// Ways to a widget for the keyboard and for screen readers. Each is absent where there is none.
/// The letter of a wx label's mnemonic. Qt's stays in the text.
inline constexpr char mnemonic[] = "mnemonic";
/// The name, or else the class, of a label's buddy.
inline constexpr char buddy[] = "buddy";
inline constexpr char defaultButton[] = "default";
/// Of a window: the same for each widget that the Tab key reaches, in turn.
inline constexpr char tabOrder[] = "tabOrder";
inline constexpr char accessibleName[] = "accessibleName";
inline constexpr char accessibleDescription[] = "accessibleDescription";

// Geometry.
inline constexpr char x[] = "x";
inline constexpr char y[] = "y";
inline constexpr char width[] = "width";
inline constexpr char height[] = "height";
/// The place of a menu entry or a tool among its siblings.
inline constexpr char index[] = "index";

// Appearance.
inline constexpr char font[] = "font";
inline constexpr char foreground[] = "foreground";
inline constexpr char background[] = "background";
inline constexpr char style[] = "style";
inline constexpr char styleSheet[] = "styleSheet";
inline constexpr char windowStyle[] = "windowStyle";
inline constexpr char icon[] = "icon";
inline constexpr char alignment[] = "alignment";

inline constexpr char opacity[] = "opacity";
/// An animation is changing it, so how it looks and whether it shows are a matter of timing.
inline constexpr char animated[] = "animated";
/// A hash of what the widget shows without its children. It is absent where it would be unreliable.
inline constexpr char pixels[] = "pixels";
/// The name of the file that holds a window's image. It is never compared.
inline constexpr char picture[] = "picture";

/// Starts the name of a property that the program added to a widget.
inline constexpr char dynamicPrefix[] = "property.";

} // namespace guimut::property
