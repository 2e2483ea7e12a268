// How guimut learns what a test could check. In the workspace's copy of the tests, it puts a call
// between the statements (Protocol/InspectionCall.h). There the probe evaluates every check that it
// knows on everything that the test can name, and appends the answers to a file.
//
// A question is a trait of a subject. Both come as C++, in which `self` is the subject, `scope` the
// subject that it is found in, `text` their text as a string literal, and `word` that text as it
// is. `arguments` stands for empty values for the method of that name. Where it can, the probe
// takes that code from the very expression that it evaluates.
//
// Each line of the file starts with one of the letters below, and a space.
#pragma once

#include <cstdint>

namespace guimut::inspection {

/// Each process appends to the file of this name, followed by its id.
inline constexpr const char *fileVariable = "GUIMUT_PROBE_INSPECTION";
/// Makes the run a trial: "PLACE MILLISECONDS", and "SUBJECT TRAIT" with the keys of each action.
/// At that place the probe performs the actions and answers. If it is given milliseconds, it lets
/// them pass and answers again. Then it ends the process.
inline constexpr const char *trialVariable = "GUIMUT_PROBE_TRIAL";
/// The signals that a test may emit by itself, between spaces.
inline constexpr const char *eventsVariable = "GUIMUT_PROBE_EVENTS";

enum Line : char {
  /// A key that is the same in every run, and a JSON object. Later lines go by their order.
  SubjectLine = 'S',
  TraitLine = 'T',
  /// The place and the Phase. The answers that follow differ from those before.
  PassLine = 'P',
  /// The numbers of a subject and a trait, and the answer as JSON, unless there is none any more.
  AnswerLine = 'A',
  /// Ends a pass.
  EndLine = 'E',
  /// The text of a password field, as JSON.
  PasswordLine = 'X',
};

enum class Phase { Reached, AfterActions, AfterWaiting };

enum class SubjectForm {
  /// A pointer to one object, or the value of a handle. Lines before it are conditions to check.
  One,
  /// A list of widgets.
  List,
  /// Those of the list that it is in for which its code is false.
  PartOfList,
};

enum class TraitForm {
  /// An expression of the subject.
  Value,
  /// Whether the text that the expression gives differs from what it gave before the last action.
  Change,
  /// A condition that holds for each member of a list.
  OfEach,
  /// How often the subject has sent the signal `word` since the last pass. The code is its
  /// signature.
  Signal,
  /// How many modal dialogs the actions have opened.
  Dialogs,
  /// Statements that use the subject. One that starts with checkMark is a condition to check.
  Input,
  /// Statements that bring more widgets on screen.
  Show,
  /// Statements that run code which no test runs. If they end in a brace, all that follows goes
  /// into that lambda.
  Reach,
};

inline constexpr char checkMark = '?';
/// Starts the answer for a text that is too long for a check, which then is its hash.
inline constexpr char hashMark = '#';

/// What a check is about.
enum class Aspect { Function, Presence, Count, Layout, Size, Look };

namespace field {
// Of both. `header` has the names of the headers that the code needs, between spaces.
inline constexpr const char *code = "code", *text = "text", *header = "header", *form = "form";
/// A subject's static type; or the class that a trait needs its subject to have.
inline constexpr const char *type = "type";
/// How much less a reader likes it than the best of its kind.
inline constexpr const char *penalty = "penalty";
// Of a subject: the number of the one that it is found in, or else of the handle that it is.
inline constexpr const char *scope = "scope", *handle = "handle";
/// The class that it needs its scope to have; and whether its text is one that users read.
inline constexpr const char *scopeType = "scope_type", *isLabel = "is_label";
/// What users read on one that is found by its position. It only goes into names.
inline constexpr const char *caption = "caption";
// Of a trait: in parentheses, a list for each `other` of which it must hold; and what it says.
inline constexpr const char *aspect = "aspect", *loop = "loop", *words = "words";
} // namespace field

} // namespace guimut::inspection
