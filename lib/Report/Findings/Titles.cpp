#include "Report/Findings/Remedy.h"

#include "Model/Property.h"
#include "Report/Wording.h"
#include "Support/Text.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

#include <set>

namespace guimut {
namespace {

std::string widgetName(const Site &site) {
  const llvm::StringRef spelled = llvm::StringRef(site.widget).ltrim('&');
  if (spelled == "this")
    return scopeName(site);
  if (spelled.empty())
    return site.widgetClass.empty() ? "a widget" : "a " + site.widgetClass;
  return shortName(spelled);
}

struct Words {
  /// Follows "No test ".
  std::string lack;
  std::string widget;
  std::string advice;
};

class Describer {
public:
  Describer(const Finding &finding, const Scopes &scopes)
      : finding(finding), scopes(scopes), site(*finding.mutants.front()->mutant.site),
        scope(scopeName(site)), function(site.function.empty() ? scope : site.function),
        widget(widgetName(site)) {
    for (const Result *result : finding.mutants)
      if (const Site &each = *result->mutant.site;
          each.subject != Subject::Listener && each.subject != Subject::Expression)
        widgets.insert(widgetName(each));
  }

  Words describe(Remedy remedy) const {
    const std::string event = (site.event.empty() ? "an event" : site.event) +
                              (site.widget.empty() ? "" : " from " + widget);
    const std::string listener = site.listener.empty() ? "the listener" : site.listener;
    const bool isOfOne = widgets.size() == 1;
    const std::string &subject = isOfOne ? widget : scope;
    const std::string these = isOfOne ? widget : "the widgets of " + scope;
    const std::string attribute = attributeOf(finding.mutants.front()->mutant);
    switch (remedy) {
    case Remedy::Create:
      return {widgets.empty() ? "reaches " + contents() + " of " + scope : "opens " + scope, scope,
              "Add a test that creates " + scope + ", uses it as a person would, and checks it."};
    case Remedy::Show:
      return describeUnshown();
    case Remedy::CountWidgets:
      return {"notices an extra widget " + (isOfOne ? "beside " + widget : "in " + scope), subject,
              "Check how many widgets of each kind " + scope + " has."};
    case Remedy::CheckLayout:
      return {isOfOne ? "checks the place of " + widget : "checks the layout of " + scope, subject,
              "Check that nothing overlaps " + these + ", and that the window cuts nothing off."};
    case Remedy::CheckSizes:
      return {isOfOne ? "checks the size of " + widget : "checks the sizes in " + scope, subject,
              "Check the size of " + these + "."};
    case Remedy::CheckLooks:
      return {isOfOne ? "checks the look of " + widget : "checks the fonts and colours in " + scope,
              subject, "Check the font and the colours of " + these + ", or compare a picture."};
    case Remedy::Reach:
      return {"reaches " + (scopes.isNeverCalled(site) ? contents() : "this part") + " of " +
                  function,
              function, "Add a test that runs this code of " + function + ", and checks it."};
    case Remedy::VaryInput:
      return {"gives " + function + " input that shows its faults", function,
              "Add tests of " + function + " with other values, such as those at its bounds."};
    case Remedy::CheckResult:
      return {"checks what " + function + " computes", function,
              "Check what " + function + " computes, where a change to that can matter."};
    case Remedy::CheckPresence:
      return describeUnchecked();
    case Remedy::SendEvent:
      return {"sends " + event, widget,
              "Add a test that sends " + event + ", and checks what " + listener + " does."};
    case Remedy::CheckEffect:
      if (has(Harm::DeadListener))
        return {describeEffect(event, listener), widget,
                "After " + event + ", check what " + listener + " has done."};
      return {"checks that " + event + " acts only once", widget,
              "After " + event + ", check that " + listener + " has run once, and not twice."};
    case Remedy::CheckState:
      return {"checks the " + attribute + " of " + widget, widget,
              "Check the " + attribute + " of " + widget +
                  (site.subject == Subject::Update ? " after " + function + " has run." : ".")};
    case Remedy::ChangeState:
      return {"makes " + function + " change the " + attribute + " of " + widget, widget,
              "Add a test in which " + function + " has to change the " + attribute + " of " +
                  widget + ", and check it. If it never has to, delete the call or exempt it."};
    case Remedy::CheckCaptions:
      return {"checks the " + attribute + " of " +
                  (isOfOne ? widget : counted(widgets.size(), "widget") + " in " + scope),
              subject,
              "Check the " + attribute + " of " +
                  firstFew(llvm::to_vector_of<std::string>(widgets)) + "."};
    }
    llvm_unreachable("every remedy has its case");
  }

private:
  bool has(Harm harm) const {
    return llvm::any_of(finding.mutants,
                        [&](const Result *result) { return harmOf(result->mutant) == harm; });
  }

  std::string contents() const {
    return !widgets.empty()                    ? "the widgets"
           : site.subject == Subject::Listener ? "the listeners"
                                               : "the code";
  }

  /// A lambda has no name, but what it changes tells it from the event's other listeners.
  std::string describeEffect(const std::string &event, const std::string &listener) const {
    if (!llvm::StringRef(listener).contains(' '))
      return "checks what " + listener + " does on " + event;
    const Mismatch *change = mainMismatch(finding.mutants.front()->outcome);
    if (!change || change->property == property::step || change->property == property::exists)
      return "checks the effect of " + event;
    return "checks that " + event + " changes " + shortWidgetName(change->widget) + "." +
           change->property;
  }

  Words describeUnshown() const {
    if (const std::string part = scopes.unshownPartAround(site); !part.empty())
      return {"shows " + part + " of " + scope, part,
              "Add a test that brings " + part + " on screen, and uses and checks what is in it."};
    if (scopes.isNeverShown(site) && widgets.size() != 1) {
      const std::string name = site.owner.empty() ? "the widgets of " + scope : scope;
      return {"shows " + name, scope,
              "The tests create " + name + ", but never on screen. Add one that shows, uses and " +
                  "checks it."};
    }
    const bool isOfOne = widgets.size() == 1;
    return {"shows " +
                (isOfOne ? *widgets.begin() : counted(widgets.size(), "widget") + " of " + scope),
            isOfOne ? *widgets.begin() : scope,
            "Add a test that puts on screen, and checks, " +
                firstFew(llvm::to_vector_of<std::string>(widgets)) + "."};
  }

  Words describeUnchecked() const {
    const bool hides = llvm::any_of(
        finding.mutants, [](const Result *result) { return makesInvisible(result->mutant); });
    const std::string type =
        site.widgetClass.empty() ? "of the right type" : "a " + site.widgetClass;
    const std::string claim = hides ? "visible" : has(Harm::MissingWidget) ? "there" : type;
    return {"checks that " + widget + " is " + claim, widget,
            site.subject == Subject::Item
                ? "Check that " + widget + " is in its menu or tool bar, and visible."
                : "Find " + widget + " in its window, and check that it is " +
                      (has(Harm::WrongWidget) ? type + " and " : "") + "visible."};
  }

  const Finding &finding;
  const Scopes &scopes;
  const Site &site;
  const std::string scope, function, widget;
  std::set<std::string> widgets;
};

} // namespace

void describeFinding(Finding &finding, Remedy remedy, const Scopes &scopes) {
  Words words = Describer(finding, scopes).describe(remedy);
  finding.title = "No test " + words.lack;
  finding.widget = std::move(words.widget);
  finding.advice = std::move(words.advice);
}

} // namespace guimut
