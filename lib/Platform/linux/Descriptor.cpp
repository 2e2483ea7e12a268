#include "Platform/Descriptor.h"

#include <unistd.h>

namespace guimut {

Descriptor::~Descriptor() {
  if (number >= 0)
    close(number);
}

} // namespace guimut
