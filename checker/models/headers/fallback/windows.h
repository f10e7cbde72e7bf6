// The parts of Windows that portable code tends to use. Types have their 64-bit
// Windows widths: LONG and DWORD are 32 bits.
#pragma once
#include "../common/windows_c_library.h"
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define WINAPI
#define CALLBACK
#define APIENTRY
#define VOID void
#define CONST const
#define TRUE 1
#define FALSE 0
#define MAX_PATH 260
#define _MAX_PATH MAX_PATH
#define INFINITE 0xFFFFFFFF
#define INVALID_HANDLE_VALUE ((HANDLE)-1)
#define S_OK 0
#define E_FAIL ((HRESULT)0x80004005)
#define FAILED(result) ((HRESULT)(result) < 0)
#define SUCCEEDED(result) ((HRESULT)(result) >= 0)
#define TEXT(text) text
#define _T(text) text
#define _tmain main
#define ZeroMemory(ptr, size) memset(ptr, 0, size)
#define __int8 char
#define __int16 short
#define __int32 int
#define __int64 long long
#define __forceinline inline

typedef char CHAR, TCHAR, _TCHAR, *LPSTR, *LPTSTR;
typedef const char *LPCSTR, *LPCTSTR;
typedef wchar_t WCHAR, *LPWSTR;
typedef const wchar_t *LPCWSTR;
typedef unsigned char BYTE, UCHAR, UINT8, BOOLEAN, *LPBYTE;
typedef short SHORT, INT16;
typedef unsigned short WORD, USHORT, UINT16;
typedef int BOOL, INT, INT32, LONG, HRESULT, errno_t;
typedef unsigned int UINT, UINT32, DWORD, ULONG, *LPDWORD;
typedef long long INT64, LONG64, LONGLONG;
typedef unsigned long long UINT64, ULONG64, ULONGLONG, DWORD64, DWORDLONG;
typedef intptr_t INT_PTR, LONG_PTR, SSIZE_T, LPARAM, LRESULT;
typedef uintptr_t UINT_PTR, ULONG_PTR, DWORD_PTR, SIZE_T, WPARAM;
typedef float FLOAT;
typedef double DOUBLE;
typedef void *PVOID, *LPVOID, *HANDLE, *HWND, *HINSTANCE, *HMODULE, *HDC, *HGLRC, *PSECURITY_DESCRIPTOR;
typedef union { struct { DWORD LowPart; LONG HighPart; }; LONGLONG QuadPart; } LARGE_INTEGER;
typedef union { struct { DWORD LowPart, HighPart; }; ULONGLONG QuadPart; } ULARGE_INTEGER;
typedef struct { LONG left, top, right, bottom; } RECT;
typedef struct { DWORD dwLowDateTime, dwHighDateTime; } FILETIME;
typedef struct { WORD wYear, wMonth, wDayOfWeek, wDay, wHour, wMinute, wSecond, wMilliseconds; } SYSTEMTIME;
typedef struct { DWORD dwPageSize, dwNumberOfProcessors, dwAllocationGranularity; } SYSTEM_INFO;
typedef struct { DWORD dwLength, dwMemoryLoad; DWORDLONG ullTotalPhys, ullAvailPhys; } MEMORYSTATUSEX;
typedef struct { DWORD nLength; LPVOID lpSecurityDescriptor; BOOL bInheritHandle; } SECURITY_ATTRIBUTES;
typedef struct { void *__state[5]; } CRITICAL_SECTION;

__ALLOCLINT_BEGIN_C
typedef BOOL __windows_call(__ALLOCLINT_ANY);
__windows_call CloseHandle, DeleteCriticalSection, EnterCriticalSection, FreeLibrary, GetLocalTime, GetSystemInfo, GetSystemTime,
    GetSystemTimeAsFileTime, GlobalMemoryStatusEx, InitializeCriticalSection, LeaveCriticalSection, MessageBox, MessageBoxA,
    OutputDebugString, OutputDebugStringA, QueryPerformanceCounter, QueryPerformanceFrequency, ReleaseMutex, ResetEvent,
    SetEvent, Sleep, _aligned_free, _getch, _kbhit, _mkdir, getch, kbhit;
typedef DWORD __windows_number(__ALLOCLINT_ANY);
__windows_number GetCurrentProcessId, GetCurrentThreadId, GetLastError, GetTickCount, WaitForMultipleObjects,
    WaitForSingleObject, timeGetTime;
typedef HANDLE __windows_handle(__ALLOCLINT_ANY);
__windows_handle CreateEvent, CreateMutex, CreateThread, GetCurrentProcess, GetModuleHandle, GetProcAddress, LoadLibrary, LoadLibraryA;
ULONGLONG GetTickCount64(void);
void *_aligned_malloc(size_t size, size_t alignment);
__ALLOCLINT_END_C
