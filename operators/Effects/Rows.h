// The rows of each toolkit's table of effects.
#ifndef GUIMUT_OPERATORS_EFFECTS_ROWS_H
#define GUIMUT_OPERATORS_EFFECTS_ROWS_H

// clang-format off
#define GUIMUT_LISTENER_EFFECTS {"REL", rel}, {"AAL", aal}
#define GUIMUT_WIDGET_EFFECTS                                                                      \
  {"REW", rew}, {"SWI", swi}, {"AIW", aiw}, {"ASW", asw}, {"ADW", adw}, {"EWWAR", ewwar},          \
  {"RWWAR", rwwar}, {"EWWNAR", ewwnar}, {"RWWNAR", rwwnar}, {"RWHW", rwhw}, {"MLWP", mlwp},        \
  {"MLWE", mlwe}, {"MLWO", mlwo}, {"MWS", mws}, {"MWA", mwa}, {"MWT", mwt}, {"MWL", mwl},          \
  {"EWWAS", ewwas}, {"RWWAS", rwwas}
// clang-format on

#endif
