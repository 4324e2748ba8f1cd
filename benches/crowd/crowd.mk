# `make check-crowd`, and the crowd's part of `make bench`.
CROWD := benches/crowd
CROWD_BUILD := $(BUILD)/crowd
CROWD_CFLAGS := -std=c11 -O3 -march=native -ffp-contract=off $(WARNINGS) -Iinclude
CROWD_SEEDS ?= 20

.PHONY: bench-crowd check-crowd crowd
crowd: $(addprefix $(CROWD_BUILD)/,crowd heap times sweeps.so clinch.so)

$(CROWD_BUILD):
	mkdir -p $@

$(CROWD_BUILD)/crowd: $(CROWD)/crowd.c $(CROWD)/crowd.h | $(CROWD_BUILD)
	$(CC) $(CROWD_CFLAGS) -o $@ $< -ldl -lm

$(CROWD_BUILD)/times: $(CROWD)/times.c $(CROWD)/crowd.c $(CROWD)/crowd.h benches/timing.h | $(CROWD_BUILD)
	$(CC) $(CROWD_CFLAGS) -o $@ $< -ldl -lm

$(CROWD_BUILD)/sweeps.so: $(CROWD)/sweeps.c $(CROWD)/crowd.h | $(CROWD_BUILD)
	$(CC) $(CROWD_CFLAGS) -ffinite-math-only -fno-signed-zeros -shared -fPIC -o $@ $< -lm

$(CROWD_BUILD)/clinch.so: $(CROWD)/clinch.c $(CROWD)/crowd.h $(STATIC) | $(CROWD_BUILD)
	$(CC) $(CROWD_CFLAGS) -shared -fPIC -Wl,--exclude-libs,ALL -o $@ $< $(STATIC) $(SYSTEM_LIBS)

$(CROWD_BUILD)/heap: $(CROWD)/heap.c $(CROWD)/clinch.c $(CROWD)/crowd.h $(STATIC) | $(CROWD_BUILD)
	$(CC) $(CROWD_CFLAGS) -o $@ $(filter %.c,$^) $(STATIC) $(SYSTEM_LIBS) -lm

check-crowd: crowd
	@cd $(CROWD_BUILD) && for seed in $$(seq $(CROWD_SEEDS)); do \
		./crowd $$seed all ./clinch.so >check.tsv || { echo "seed $$seed:"; cat check.tsv; exit 1; }; \
	done
	@echo "every crowd scene is good on $(CROWD_SEEDS) seeds"

bench-crowd: crowd
	@cd $(CROWD_BUILD) && ./times $(SEED) ./sweeps.so ./clinch.so >times.tsv && cat times.tsv
	@echo && cd $(CROWD_BUILD) && ./heap $$(awk '/^army/ { print $$4 }' times.tsv)

bench-programs: crowd
bench: bench-crowd
