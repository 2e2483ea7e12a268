// The calls by which a test finds a wx window or item, or reads it. They tell which mutants a test
// is likely to kill. IsShown and IsEnabled are left out, because wx asks them of every window.
#include "Probe/Loader/Touches.h"

namespace guimut::probe {

// XRCCTRL leads to the first of these.
GUIMUT_LOOK_UP(_ZNK12wxWindowBase10FindWindowEl)
GUIMUT_LOOK_UP(_ZNK12wxWindowBase10FindWindowERK8wxString)
GUIMUT_LOOK_UP(_ZN12wxWindowBase14FindWindowByIdElPK8wxWindow)
GUIMUT_LOOK_UP(_ZN12wxWindowBase16FindWindowByNameERK8wxStringPK8wxWindow)
GUIMUT_LOOK_UP(_ZN12wxWindowBase17FindWindowByLabelERK8wxStringPK8wxWindow)
GUIMUT_LOOK_UP(_ZNK9wxMenuBar8FindItemEiPP6wxMenu)
GUIMUT_LOOK_UP(_ZNK10wxMenuBase8FindItemEiPP6wxMenu)
GUIMUT_LOOK_UP(_ZNK13wxToolBarBase8FindByIdEi)

GUIMUT_TOUCH(bool, _ZNK10wxCheckBox8GetValueEv, read)
GUIMUT_TOUCH(bool, _ZNK13wxRadioButton8GetValueEv, read)
GUIMUT_TOUCH(bool, _ZNK14wxToggleButton8GetValueEv, read)
GUIMUT_TOUCH(int, _ZNK8wxChoice12GetSelectionEv, read)
GUIMUT_TOUCH(int, _ZNK9wxListBox12GetSelectionEv, read)
GUIMUT_TOUCH(int, _ZNK8wxSlider8GetValueEv, read)
GUIMUT_TOUCH(ReturnedObject, _ZNK10wxTextCtrl8GetValueEv, read)

} // namespace guimut::probe
