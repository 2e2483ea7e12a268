// The tables in which a toolkit lists what a test can read, check and do. A macro takes an entry's
// code both as text and as a function.
#pragma once

#include "Probe/Core/Answers.h"

#include <algorithm>

namespace guimut::probe {

/// `Object` is the toolkit's root class.
template <class Object> struct Getter {
  Trait trait;
  /// Empty where it does not apply.
  std::string (*answer)(Object *object);
};

template <class Object> struct TestAction {
  Trait trait;
  /// The names of the signals that it sends, between spaces.
  std::string_view sends;
  bool (*isPossible)(Object *object);
  void (*perform)(Object *object);
};

/// Something that is true of every sound widget, whatever the screen and the style.
template <class Widget> struct Rule {
  Trait trait;
  bool (*holds)(Widget *self);

  /// The geometry of any other widget means nothing.
  bool needsShownChild() const {
    return trait.aspect == Aspect::Layout || trait.aspect == Aspect::Size;
  }
  bool isOnlyForLists() const { return trait.aspect == Aspect::Count; }
};

/// Asks the rules of single widgets and of lists. Each is evaluated once for a widget.
template <class Widget> class RuleAnswers {
public:
  RuleAnswers(const std::vector<Rule<Widget>> &rules, bool (*isShownChild)(Widget *),
              Answers &answers)
      : rules(rules), isShownChild(isShownChild), answers(answers) {
    for (const Rule<Widget> &rule : rules) {
      Trait trait = rule.trait;
      ofOne.push_back(answers.trait(trait));
      trait.form = TraitForm::OfEach;
      ofEach.push_back(answers.trait(trait));
    }
  }

  void addOne(int subject, Widget *widget) {
    for (size_t at = 0; at < rules.size(); ++at)
      if (applies(at, widget) && !rules[at].isOnlyForLists())
        answers.add(subject, ofOne[at], answerOf(holds(at, widget)));
  }

  /// `list` is a List subject, and `hiddenCode` is true of a member that is no shown child.
  int addList(const Subject &list, const std::vector<Widget *> &members,
              std::string_view hiddenCode) {
    const int whole = answers.subject(list);
    addMembers(whole, members);
    addPart(whole, members, hiddenCode, isShownChild);
    return whole;
  }

  /// `skipCode` is true of the members for which `isOfPart` is false.
  void addPart(int list, std::vector<Widget *> members, std::string_view skipCode,
               bool (*isOfPart)(Widget *)) {
    std::erase_if(members, std::not_fn(isOfPart));
    if (!members.empty())
      addMembers(
          answers.subject(
              {.scope = list, .form = SubjectForm::PartOfList, .code = std::string(skipCode)}),
          members);
  }

private:
  bool applies(size_t rule, Widget *widget) const {
    return !rules[rule].needsShownChild() || isShownChild(widget);
  }

  bool holds(size_t rule, Widget *widget) {
    std::vector<signed char> &known = results[widget];
    known.resize(rules.size(), -1);
    if (known[rule] < 0)
      known[rule] = rules[rule].holds(widget);
    return known[rule] != 0;
  }

  void addMembers(int subject, const std::vector<Widget *> &members) {
    for (size_t at = 0; at < rules.size(); ++at)
      if (std::ranges::all_of(members, [&](Widget *one) { return applies(at, one); }))
        answers.add(subject, ofEach[at], answerOf(std::ranges::all_of(members, [&](Widget *one) {
                      return holds(at, one);
                    })));
  }

  const std::vector<Rule<Widget>> &rules;
  bool (*isShownChild)(Widget *);
  Answers &answers;
  std::vector<int> ofOne, ofEach;
  std::unordered_map<Widget *, std::vector<signed char>> results;
};

} // namespace guimut::probe

// A toolkit defines GUIMUT_CAST(Type, object) before it uses the first two.

/// The expression is read of each `Type` for which `applies` holds.
#define GUIMUT_GETTER(Type, about, dislike, saying, applies, ...)                                  \
  {{.aspect = Aspect::about,                                                                       \
    .code = #__VA_ARGS__,                                                                          \
    .type = #Type,                                                                                 \
    .words = (saying),                                                                             \
    .penalty = (dislike)},                                                                         \
   [](auto *object) {                                                                              \
     auto *self = GUIMUT_CAST(Type, object);                                                       \
     return self && (applies) ? answerOf(__VA_ARGS__) : std::string();                             \
   }}

#define GUIMUT_ACTION(Type, dislike, saying, signalNames, possible, ...)                           \
  {{.form = TraitForm::Input,                                                                      \
    .code = #__VA_ARGS__,                                                                          \
    .type = #Type,                                                                                 \
    .words = (saying),                                                                             \
    .penalty = (dislike)},                                                                         \
   signalNames,                                                                                    \
   [](auto *object) {                                                                              \
     auto *self = GUIMUT_CAST(Type, object);                                                       \
     return self && (possible);                                                                    \
   },                                                                                              \
   [](auto *object) {                                                                              \
     auto *self = GUIMUT_CAST(Type, object);                                                       \
     __VA_ARGS__;                                                                                  \
   }}

#define GUIMUT_RULE(Widget, about, dislike, saying, includes, ...)                                 \
  {{.aspect = Aspect::about,                                                                       \
    .code = #__VA_ARGS__,                                                                          \
    .type = #Widget,                                                                               \
    .words = (saying),                                                                             \
    .header = (includes),                                                                          \
    .penalty = (dislike)},                                                                         \
   [](Widget *self) -> bool { return __VA_ARGS__; }}

/// The condition holds for each `other` of the list `others`, which is in parentheses.
#define GUIMUT_PAIR_RULE(Widget, about, saying, others, ...)                                       \
  {{.aspect = Aspect::about,                                                                       \
    .code = #__VA_ARGS__,                                                                          \
    .type = #Widget,                                                                               \
    .words = (saying),                                                                             \
    .loop = #others},                                                                              \
   [](Widget *self) {                                                                              \
     const auto &all = others;                                                                     \
     return std::all_of(all.begin(), all.end(), [&](auto *other) { return __VA_ARGS__; });         \
   }}
