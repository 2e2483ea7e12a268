#pragma once

#include "Registry.h"
#include "Report/Findings/Findings.h"
#include "Report/Findings/Scopes.h"

namespace guimut {

/// The kinds of thing to do. Their numbers are part of the findings' ids, so new ones go last.
enum class Remedy {
  // One finding for a scope.
  Create,
  Show,
  CountWidgets,
  CheckLayout,
  CheckSizes,
  CheckLooks,
  // One for a function.
  Reach,
  VaryInput,
  CheckResult,
  // One for a widget, or for an event of one.
  CheckPresence,
  SendEvent,
  CheckEffect,
  // One for an attribute of a widget.
  CheckState,
  ChangeState,
  // One for an attribute of all widgets in a scope.
  CheckCaptions,
};

Harm harmOf(const Mutant &mutant);

/// "okButton" for "m_ui->okButton".
std::string shortName(llvm::StringRef spelled);

/// What would catch a missed mutant.
Remedy remedyFor(const Result &result, const Scopes &scopes);

/// Equal for the mutants that one use of the remedy catches together. `ordinal` counts the
/// earlier sites of its function that read the same, as when one variable holds each label in turn.
std::string targetOf(Remedy remedy, const Mutant &mutant, unsigned ordinal, const Scopes &scopes);

/// Fills in the title, the widget and the advice of a finding that has its mutants.
void describeFinding(Finding &finding, Remedy remedy, const Scopes &scopes);

} // namespace guimut
