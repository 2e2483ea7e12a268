#pragma once

namespace guimut {

class Unit;

/// Finds every site of the unit. Matching is by type, so aliases and subclasses need no care.
void matchSites(Unit &unit);

/// For a unit without a toolkit, which has no such sites but may bear on those of others.
void matchFacts(Unit &unit);
void matchExpressions(Unit &unit);

} // namespace guimut
