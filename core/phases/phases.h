#pragma once

#include "core/phases/state.h"
#include "core/trace/tracer.h"

// Each phase is a function, and a script: the lines of pseudocode that it reports under a setup.
// Both are in the file named after the phase.
namespace combosheet {

void colorFirst(State &state, Tracer &trace);
Script colorFirstScript(const Setup &setup);

void moveOrb(State &state, Tracer &trace);
Script moveOrbScript(const Setup &setup);

void comboWide(State &state, Tracer &trace);
Script comboWideScript(const Setup &setup);

void comboHeight(State &state, Tracer &trace);
Script comboHeightScript(const Setup &setup);

void compare(State &state, Tracer &trace);
Script compareScript(const Setup &setup);

void group(State &state, Tracer &trace);
Script groupScript(const Setup &setup);

void count(State &state, Tracer &trace);
Script countScript(const Setup &setup);

void countDelete(State &state, Tracer &trace);
Script countDeleteScript(const Setup &setup);

void dropCombo(State &state, Tracer &trace);
Script dropComboScript(const Setup &setup);

void colorReset(State &state, Tracer &trace);
Script colorResetScript(const Setup &setup);

} // namespace combosheet
