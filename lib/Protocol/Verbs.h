// The verbs that start the event of a step in a trace, and a command to a driven program. Stored
// traces, graphs and tests hold them, so none may change. docs/probe.md and docs/exploring.md say
// what each means for each toolkit.
#pragma once

namespace guimut::verb {

// What a person does. These are both steps of a trace and commands to a driven program.
inline constexpr char click[] = "click";
inline constexpr char trigger[] = "trigger";
inline constexpr char select[] = "select";
inline constexpr char contextMenu[] = "context-menu";
inline constexpr char close[] = "close";
inline constexpr char key[] = "key";

// Commands only. They become steps when guimut drives the program.
inline constexpr char activate[] = "activate";
inline constexpr char type[] = "type";
inline constexpr char selectAll[] = "select-all";
inline constexpr char enter[] = "enter";
inline constexpr char increase[] = "increase";
inline constexpr char decrease[] = "decrease";
inline constexpr char answer[] = "answer";
inline constexpr char scroll[] = "scroll";
inline constexpr char drag[] = "drag";
inline constexpr char hover[] = "hover";
inline constexpr char chooseFile[] = "choose-file";

// Steps of a saved test that guimut checks by itself: of a widget, and of side effects.
inline constexpr char expect[] = "expect";
inline constexpr char expectWritten[] = "expect-written";
inline constexpr char expectOpened[] = "expect-opened";
inline constexpr char expectCopied[] = "expect-copied";

// Steps that the probe only observes.
inline constexpr char doubleClick[] = "double-click";
inline constexpr char shortcut[] = "shortcut";
inline constexpr char wheel[] = "wheel";
inline constexpr char drop[] = "drop";
inline constexpr char set[] = "set";
inline constexpr char text[] = "text";
inline constexpr char show[] = "show";
/// A test is about to check something.
inline constexpr char check[] = "check";
/// The event loop ends.
inline constexpr char quit[] = "quit";
/// The last step of a program that ends in an orderly way.
inline constexpr char last[] = "final";

/// All that a saved test can hold.
inline constexpr const char *steps[] = {
    click,    trigger,  select,     activate,    type,          selectAll,    enter,
    increase, decrease, answer,     contextMenu, close,         key,          scroll,
    drag,     hover,    chooseFile, expect,      expectWritten, expectOpened, expectCopied};

} // namespace guimut::verb
