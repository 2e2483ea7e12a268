// What a behaviour site sets on its widget. The scanner writes one of these into the program, for
// the effect to read. It travels with every mutant tree, so it is C++11 and includes nothing.
#ifndef GUIMUT_PROTOCOL_ATTRIBUTE_H
#define GUIMUT_PROTOCOL_ATTRIBUTE_H

/// Each with its name in stored files, and the words for it in messages.
#define GUIMUT_ATTRIBUTES(ATTRIBUTE)                                                               \
  ATTRIBUTE(Unset, "", "")                                                                         \
  ATTRIBUTE(Enabled, "enabled", "enabled state")                                                   \
  ATTRIBUTE(Visible, "visible", "visibility")                                                      \
  ATTRIBUTE(Checked, "checked", "checked state")                                                   \
  ATTRIBUTE(Value, "value", "value")                                                               \
  ATTRIBUTE(Choice, "choice", "current item")                                                      \
  ATTRIBUTE(Content, "content", "contents")                                                        \
  ATTRIBUTE(Mode, "mode", "mode")                                                                  \
  ATTRIBUTE(Label, "label", "text")                                                                \
  ATTRIBUTE(PartLabel, "part-label", "caption")                                                    \
  ATTRIBUTE(Title, "title", "title")                                                               \
  ATTRIBUTE(ToolTip, "tool-tip", "tool tip")                                                       \
  ATTRIBUTE(StatusTip, "status-tip", "status tip")                                                 \
  ATTRIBUTE(HelpText, "help-text", "help text")                                                    \
  ATTRIBUTE(Placeholder, "placeholder", "placeholder")                                             \
  ATTRIBUTE(DialogTitle, "dialog-title", "title")                                                  \
  ATTRIBUTE(Message, "message", "message")                                                         \
  ATTRIBUTE(Icon, "icon", "icon")                                                                  \
  ATTRIBUTE(Items, "items", "items")                                                               \
  ATTRIBUTE(Validator, "validator", "validator")                                                   \
  ATTRIBUTE(Minimum, "minimum", "minimum")                                                         \
  ATTRIBUTE(Maximum, "maximum", "maximum")                                                         \
  ATTRIBUTE(Range, "range", "range")                                                               \
  ATTRIBUTE(Length, "length", "maximum length")                                                    \
  ATTRIBUTE(InputMask, "input-mask", "input mask")                                                 \
  ATTRIBUTE(ReadOnly, "read-only", "read-only mode")                                               \
  ATTRIBUTE(Editable, "editable", "read-only mode")                                                \
  ATTRIBUTE(EchoMode, "echo-mode", "password masking")                                             \
  ATTRIBUTE(Shortcut, "shortcut", "shortcut")                                                      \
  ATTRIBUTE(Buddy, "buddy", "buddy")                                                               \
  ATTRIBUTE(DefaultButton, "default-button", "default role")                                       \
  ATTRIBUTE(TabOrder, "tab-order", "tab order")                                                    \
  ATTRIBUTE(AccessibleName, "accessible-name", "accessible name")                                  \
  ATTRIBUTE(AccessibleDescription, "accessible-description", "accessible description")             \
  ATTRIBUTE(Focus, "focus", "focus")

namespace guimut {

enum class Attribute {
#define GUIMUT_ENUMERATOR(name, stored, words) name,
  GUIMUT_ATTRIBUTES(GUIMUT_ENUMERATOR)
#undef GUIMUT_ENUMERATOR
};

inline bool isBound(Attribute attribute) {
  return attribute == Attribute::Minimum || attribute == Attribute::Maximum ||
         attribute == Attribute::Range;
}

/// What the program sets later adds to these, and does not replace them.
inline bool isCumulative(Attribute attribute) {
  return attribute == Attribute::Items || attribute == Attribute::TabOrder;
}

} // namespace guimut

#endif
