# `make bench`, `make cliff-search` and `make check-arena`. The baselines get every advantage that the compiler can give.
ARENA := benches/arena
BENCH_CFLAGS := -std=c11 -O3 -ffp-contract=off $(WARNINGS) -Iinclude -I$(ARENA)
SEED ?= 1
SCENES ?= 200
BENCHES := hosts shapes calls growth cliffs

.PHONY: arena bench bench-against bench-programs chart check-arena cliff-search
arena: $(addprefix $(BUILD)/,arena plain.so grid.so clinch.so)

$(BUILD)/arena: $(ARENA)/arena.c $(ARENA)/scenes.c | $(BUILD)
	$(CC) $(BENCH_CFLAGS) -march=native -o $@ $^ -ldl

$(BUILD)/%.so: $(ARENA)/%.c $(wildcard $(ARENA)/*.h) | $(BUILD)
	$(CC) $(BENCH_CFLAGS) -march=native -shared -fPIC -o $@ $<

$(BUILD)/clinch.so: $(ARENA)/clinch.c $(STATIC)
	$(CC) $(BENCH_CFLAGS) -shared -fPIC -Wl,--exclude-libs,ALL -o $@ $^ $(SYSTEM_LIBS)

$(BUILD)/bench-%: benches/%.c $(wildcard benches/*.h) $(ARENA)/clinch.c $(ARENA)/scenes.c $(STATIC)
	$(CC) $(BENCH_CFLAGS) -o $@ $< $(ARENA)/scenes.c $(STATIC) $(SYSTEM_LIBS)

bench-programs: arena $(addprefix $(BUILD)/bench-,workloads $(BENCHES))

bench: bench-programs
	@echo && cd $(BUILD) && ./bench-workloads $(SEED)
	@cd $(BUILD) && for name in $(BENCHES); do echo; ./bench-$$name >$$name.tsv || exit; cat $$name.tsv; done

# OLD is a checkout of another release, after `make bench-programs` there.
bench-against: arena $(BUILD)/bench-calls
	@test -f "$(OLD)/build/clinch.so" || { echo "set OLD to a checkout that has run make bench-programs" >&2; exit 1; }
	cp $(OLD)/build/clinch.so $(BUILD)/old.so
	cd $(BUILD) && for name in all legion; do ./arena bench $(SEED) $$name ./clinch.so ./old.so || exit; done
	$(CC) -I$(OLD)/include $(BENCH_CFLAGS) -o $(BUILD)/old-calls benches/calls.c $(ARENA)/scenes.c \
		$(OLD)/$(STATIC) $(SYSTEM_LIBS)
	@cd $(BUILD) && ./old-calls >old-calls.tsv && ./bench-calls >calls.tsv && paste calls.tsv old-calls.tsv | \
		awk -F'\t' -v OFS='\t' '{ print $$1, $$3, NR == 1 ? "old_ns" : $$8, NR == 1 ? "ratio" : sprintf("%.2f", $$3 / $$8) }'

# It needs valgrind.
cliff-search: $(BUILD)/bench-cliff_scenes
	python3 benches/cliff_search.py $< $(SEED) $(SCENES)

# The chart in docs/performance.md, from the last `make bench`.
chart:
	python3 benches/chart.py $(BUILD)/growth.tsv docs/images/growth.svg

$(BUILD)/simd-paths: benches/simd_paths.c $(STATIC)
	$(CC) $(BENCH_CFLAGS) -o $@ $^ $(SYSTEM_LIBS)

check-arena: arena $(BUILD)/simd-paths
	cd $(BUILD) && paths=$$(./simd-paths) && for path in $$paths; do \
		printf 'SIMD path %s: ' $$path; CLINCH_SIMD=$$path ./arena check $(SEED) 2000 ./plain.so ./clinch.so || exit; \
	done
