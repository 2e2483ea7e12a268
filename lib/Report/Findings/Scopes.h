// A scope is a class, a form or a free function. What the verdicts of all its mutants say together
// decides whether its misses make one finding, as for a dialog that no test opens, or many.
#pragma once

#include "Model/Results.h"

#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"

namespace guimut {

/// The site's class or form, or else its function, or else its file.
const std::string &scopeName(const Site &site);

bool makesInvisible(const Mutant &mutant);

class Scopes {
public:
  explicit Scopes(const Results &results);

  /// Tells the site's scope from all others. It holds a file's name only where two share a name.
  std::string keyOf(const Site &site) const;

  // A partial campaign knows less, and these are false where it cannot tell.

  /// No test makes an object of the site's class.
  bool isNeverCreated(const Site &site) const;
  /// No test puts any widget of the site's scope on screen.
  bool isNeverShown(const Site &site) const;
  /// No test reaches any site of the site's function.
  bool isNeverCalled(const Site &site) const;

  /// The outermost part of a form that holds the site's widget or is it, and that no test shows,
  /// such as a tab. Empty if there is none, or if no test shows any of the form.
  std::string unshownPartAround(const Site &site) const;

  /// Some test fails a check for a mutant of the scope, so the tests do work with it.
  bool isChecked(const Site &site) const;

private:
  /// Whether something happens in some test, by the mutants that can tell.
  struct Votes {
    bool yes = false, no = false, unknown = false;
    bool isSurelyNo() const { return no && !yes && !unknown; }
  };
  struct Facts {
    Votes reached, constructorReached, formReached, shown, hidingMatters;
    bool isChecked = false;
    llvm::StringMap<Votes> functionsReached, widgetsShown;
    /// Of the form's widgets, by their names.
    llvm::StringMap<std::string> parents;
    llvm::StringSet<> containers;
  };

  void add(const Result &result);
  const Facts &factsOf(const Site &site) const { return facts.at(keyOf(site)); }

  llvm::StringSet<> sharedNames;
  llvm::StringMap<Facts> facts;
};

} // namespace guimut
