// OpenMP's library routines.
#pragma once
#include "../common/declare.h"

typedef struct { int __state; } omp_lock_t;
typedef struct { void *__state[2]; } omp_nest_lock_t;
typedef enum omp_sched_t { omp_sched_static = 1, omp_sched_dynamic, omp_sched_guided, omp_sched_auto } omp_sched_t;

__ALLOCLINT_BEGIN_C
int omp_get_thread_num(void), omp_get_num_threads(void), omp_get_max_threads(void), omp_get_num_procs(void),
    omp_get_thread_limit(void), omp_in_parallel(void), omp_get_dynamic(void), omp_get_nested(void), omp_get_level(void),
    omp_get_num_devices(void), omp_get_default_device(void), omp_get_initial_device(void), omp_test_lock(omp_lock_t *);
double omp_get_wtime(void), omp_get_wtick(void);
void omp_set_num_threads(int), omp_set_dynamic(int), omp_set_nested(int), omp_set_max_active_levels(int),
    omp_set_default_device(int), omp_set_schedule(omp_sched_t, int), omp_init_lock(omp_lock_t *), omp_set_lock(omp_lock_t *),
    omp_unset_lock(omp_lock_t *), omp_destroy_lock(omp_lock_t *), omp_init_nest_lock(omp_nest_lock_t *),
    omp_set_nest_lock(omp_nest_lock_t *), omp_unset_nest_lock(omp_nest_lock_t *), omp_destroy_nest_lock(omp_nest_lock_t *);
__ALLOCLINT_END_C
