<?xml version="1.0" encoding="utf-8"?>
<Properties>
  <!-- This rule would request every address in the report. -->
  <Properties Key="SARIF2006.UrisShouldBeReachable.Options">
    <Property Key="RuleEnabled" Value="Disabled" Type="Driver.RuleEnabledState" />
  </Properties>
  <!-- This one asks for the address of the project. -->
  <Properties Key="SARIF2005.ProvideToolProperties.Options">
    <Property Key="RuleEnabled" Value="Disabled" Type="Driver.RuleEnabledState" />
  </Properties>
</Properties>
