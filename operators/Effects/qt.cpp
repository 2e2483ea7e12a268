// The library that lib/Toolkits/qt/Runtime/Loaded.h opens.
#include "qt.h"

extern "C" Q_DECL_EXPORT guimut::qt::Effect guimutFindEffect(const guimut::Mutation &mutation) {
  return guimut::qt::findEffect(mutation);
}
