AWSTemplateFormatVersion: "2010-09-09"
Transform: AWS::Serverless-2016-10-31
Description: Fanfold's function, which plays one batch of games a call.

Parameters:
  HttpDoor:
    Description: Also take batches at a Function URL, from callers that IAM allows.
    Type: String
    AllowedValues: ["true", "false"]
    Default: "false"

Conditions:
  HasHttpDoor: !Equals [!Ref HttpDoor, "true"]

Resources:
  Function:
    Type: AWS::Serverless::Function
    Metadata:
      # sam build cannot build a Maven project with modules, so Maven builds the jar beforehand.
      SkipBuild: true
    Properties:
      FunctionName: !Ref AWS::StackName
      CodeUri: lambda/target/fanfold-function.jar
      Handler: fanfold.lambda.BatchHandler::handleRequest
      Runtime: java25
      Architectures: [arm64]
      # Exactly one vCPU, and a batch runs on one thread.
      MemorySize: 1769
      Timeout: 30
      AutoPublishAlias: live
      AutoPublishAliasAllProperties: true
      SnapStart:
        ApplyOn: PublishedVersions
      Environment:
        Variables:
          # Without SnapStart the runtime stops the JIT at C1. This is AWS's documented way out.
          JAVA_TOOL_OPTIONS: -XX:+TieredCompilation -XX:TieredStopAtLevel=4
          FANFOLD_BUCKET: !Ref Uploads
      Role: !GetAtt Role.Arn
      LoggingConfig:
        # The client reads the billed duration from the text format's REPORT line.
        LogFormat: Text
        LogGroup: !Ref Logs

  HttpFunction:
    Type: AWS::Serverless::Function
    Condition: HasHttpDoor
    Metadata:
      SkipBuild: true
    Properties:
      FunctionName: !Sub ${AWS::StackName}-http
      CodeUri: lambda/target/fanfold-function.jar
      Handler: fanfold.lambda.HttpHandler::handleRequest
      Runtime: java25
      Architectures: [arm64]
      MemorySize: 1769
      Timeout: 30
      AutoPublishAlias: live
      AutoPublishAliasAllProperties: true
      SnapStart:
        ApplyOn: PublishedVersions
      Environment:
        Variables:
          JAVA_TOOL_OPTIONS: -XX:+TieredCompilation -XX:TieredStopAtLevel=4
          FANFOLD_BUCKET: !Ref Uploads
      Role: !GetAtt Role.Arn
      LoggingConfig:
        LogFormat: Text
        LogGroup: !Ref Logs
      FunctionUrlConfig:
        AuthType: AWS_IAM

  Uploads:
    # Runs put their programs, jars and data here, each under the hash of its content.
    Type: AWS::S3::Bucket
    Properties:
      PublicAccessBlockConfiguration:
        BlockPublicAcls: true
        BlockPublicPolicy: true
        IgnorePublicAcls: true
        RestrictPublicBuckets: true
      LifecycleConfiguration:
        Rules:
          - Id: expire-uploads
            Status: Enabled
            ExpirationInDays: 7

  Logs:
    # The group that Lambda would make by itself never expires, and outlives the stack.
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /aws/lambda/${AWS::StackName}
      RetentionInDays: 7

  Role:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal:
              Service: lambda.amazonaws.com
            Action: sts:AssumeRole
      Policies:
        - PolicyName: write-own-logs
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: [logs:CreateLogStream, logs:PutLogEvents]
                Resource: !GetAtt Logs.Arn
        - PolicyName: read-uploads
          PolicyDocument:
            Version: "2012-10-17"
            Statement:
              - Effect: Allow
                Action: s3:GetObject
                Resource: !Sub ${Uploads.Arn}/*

Outputs:
  Function:
    Description: The value for --function.
    Value: !Sub ${Function}:live
  Uploads:
    Description: The bucket in which whoever runs their own code must be allowed to get and put objects.
    Value: !Ref Uploads
  HttpUrl:
    Condition: HasHttpDoor
    Description: Where to POST a batch, signed with SigV4.
    Value: !GetAtt HttpFunctionUrl.FunctionUrl
