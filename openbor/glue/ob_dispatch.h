/* Sends each call of a script function to its handler. */

#ifndef CLINCH_OB_DISPATCH_H
#define CLINCH_OB_DISPATCH_H

#include "ob_engine.h"

ob_script_entry ob_script_call;

#endif
