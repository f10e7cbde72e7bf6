// What Microsoft's <stdio.h> and <string.h> have, and Linux's lack.
#pragma once
#include "declare.h"

#define _stricmp strcasecmp
#define _strnicmp strncasecmp
#define _snprintf snprintf

__ALLOCLINT_BEGIN_C
typedef int __windows_c_call(__ALLOCLINT_ANY);
__windows_c_call fopen_s, fprintf_s, fscanf_s, memcpy_s, printf_s, scanf_s, sprintf_s, sscanf_s, strcat_s, strcpy_s, strncpy_s;
__ALLOCLINT_END_C
